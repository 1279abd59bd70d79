import { mount } from 'svelte';
import HelpSearch from './HelpSearch.svelte';

mount(HelpSearch, { target: document.getElementById('app') });
