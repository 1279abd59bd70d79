import type { Stack } from './model.js';

export const svelte: Stack = {
  name: 'Svelte',
  parts: [
    { role: 'package', name: 'svelte', paths: /\/svelte\/src\/internal\/client\/proxy\.js$/ },
    {
      role: 'framework',
      name: 'svelte',
      packages: /^svelte$/,
      words: /svelte\.dev\/e\/|\.(?:reactions|teardown|nodes_start|wv|rv)\b|\.f\s?[&|^]/,
    },
  ],
  componentOf: ({ file }) => /([^/]+)\.svelte(?:\?|$)/.exec(file)?.[1],
  phases: [
    {
      name: 'state proxies',
      names: /^(?:proxy|get|has|ownKeys|getOwnPropertyDescriptor)$/,
      files: /\/proxy\.js$/,
      advice:
        '$state wraps every nested object in a proxy. Keep large data in $state.raw and replace it whole.',
    },
  ],
  development: { names: /^(?:add_locations|add_svelte_meta|check_target|validate_each_keys)$/ },
  advice: {
    rerender:
      'Change only the item that changed, not the whole list, and compute shared values once in a $derived.',
    keys: 'Key the each block by a stable id.',
  },
};
