import { mount } from 'svelte';
import Spotlight from './Spotlight.svelte';

mount(Spotlight, { target: document.getElementById('app') });
