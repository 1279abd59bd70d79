import type { Stack } from './model.js';

export const lit: Stack = {
  name: 'Lit',
  parts: [
    {
      role: 'framework',
      name: 'lit',
      packages: /^(?:lit|lit-html|lit-element|@lit\/reactive-element)$/,
      words: /\._\$[AE][A-Za-z_]\b/,
    },
  ],
  // Every element's method is called `render`, so its file says which element it is.
  componentOf: ({ name, file }) =>
    /(?:^|\.)render$/.test(name) ? /([^/?]+)\.\w+(?:\?|$)/.exec(file)?.[1] : undefined,
  development: { paths: /\/(?:lit-html|lit-element|reactive-element)\/development\// },
  advice: {
    rerender:
      'Pass it the same objects and functions unless they have changed, or skip the update with hasChanged or guard().',
    keys: 'Render the list with repeat() and a stable key.',
  },
};
