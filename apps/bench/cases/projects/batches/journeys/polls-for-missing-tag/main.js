import { mount } from 'svelte';
import { waitForTagManager } from './analytics.js';
import Tours from './Tours.svelte';

function start() {
  mount(Tours, { target: document.getElementById('app') });
}

fetch('/api/weather');
waitForTagManager().then(start);
