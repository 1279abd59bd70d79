import { mount } from 'svelte';
import Portfolio from './Portfolio.svelte';

mount(Portfolio, { target: document.querySelector('#app') });
fetch('/api/visits');
