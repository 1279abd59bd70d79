import { mount } from 'svelte';
import Forms from './Forms.svelte';
import { compileValidators } from './validators.js';

fetch('/api/drafts');
mount(Forms, {
  target: document.getElementById('app'),
  context: new Map([['validators', compileValidators()]]),
});
