import type { Stack } from './model.js';

export const vue: Stack = {
  name: 'Vue',
  parts: [
    {
      role: 'package',
      name: '@vue/reactivity',
      packages: /^@vue\/(?:reactivity|shared)$/,
      words: /__v_(?:raw|isReactive|isShallow|isReadonly)\b|\.(?:depsTail|nextDep|prevSub|activeLink)\b/,
    },
    {
      role: 'framework',
      name: 'vue',
      packages: /^(?:vue|@vue\/(?:runtime-\w+|server-renderer))$/,
      words:
        /\b(?:shapeFlag|patchFlag|subTree|dynamicChildren|appContext|propsOptions|errorHandler|__isTeleport|_vnode)\b/,
    },
  ],
  componentOf: ({ file }) => /([^/]+)\.vue(?:\?|$)/.exec(file)?.[1],
  phases: [
    {
      name: 'a deep watcher',
      names: /^_?traverse$/,
      text: /^[^}]{0,80}\.__v_skip\b[^}]{0,60}new (?:Set|Map)\b/,
      askedBy: /\bdeep\s*:\s*(?:true|!0)|\$subscribe\(|\bwatch\(/,
      advice:
        'A deep watcher walks everything that it watches on each change. Drop deep: true and watch only the fields that matter, or keep the data in a shallowRef.',
    },
    {
      name: 'reactive proxies',
      names: /^(?:createReactiveObject|track|(?:\w+Handler\.)?get|defineReactive)$/,
      advice:
        'Each read of reactive data goes through a proxy. Keep large data in a shallowRef or markRaw it, or work on toRaw(data), and cache the result in a computed.',
    },
    { name: 'hydration', means: 'hydration', names: /^hydrate(?:Node|Element|Children)$/ },
    { name: 'recovering from a hydration mismatch', means: 'failedHydration', names: /^handleMismatch$/ },
  ],
  development: {
    paths: /\/vue(?:\.runtime)?\.(?:global|esm-browser)\.js/,
    names:
      /^(?:createDevRenderContext|checkRecursiveUpdates|pushWarningContext|createVNodeWithArgsTransform)$/,
  },
  advice: {
    rerender:
      'Pass it only props that stay the same, move state that changes often into a small component of its own, or use v-memo. Use a computed in place of a method in the template.',
    keys: 'Give each item a stable :key, not its index.',
  },
};
