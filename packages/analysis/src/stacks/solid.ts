import type { Stack } from './model.js';

export const solid: Stack = {
  name: 'Solid',
  parts: [{ role: 'framework', name: 'solid-js', packages: /^solid-js$/ }],
  componentOf: ({ name }) => (/^[A-Z][\w$]*$/.test(name) ? name : undefined),
  development: { paths: /\/solid-js\/(?:\w+\/)?dist\/dev\.js/ },
  advice: {
    rerender:
      'Keep the data in a store and change only the field that changed, so that only its readers run.',
    keys: 'For tracks items by identity: keep the objects that did not change, or use a store with reconcile.',
  },
};
