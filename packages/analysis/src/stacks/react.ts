import type { Stack } from './model.js';

export const react: Stack = {
  name: 'React',
  parts: [
    {
      role: 'framework',
      name: 'react-dom',
      packages: /^(?:react|react-dom|react-reconciler|react-server-dom-\w+|scheduler)$/,
      words:
        /\.(?:memoized(?:State|Props)|pendingProps|stateNode|childLanes|updateQueue|sortIndex|priorityLevel|blockedOn)\b|suppress(?:Hydration|ContentEditable)Warning|data-precedence|__react[A-Z]|Symbol\.for\(["`]react\./,
    },
  ],
  componentOf: ({ name }) => (/^[A-Z][\w$]*$/.test(name) ? name : undefined),
  phases: [
    {
      name: 'recovering from a hydration mismatch',
      means: 'failedHydration',
      names:
        /^(?:throwOnHydrationMismatch|retrySuspenseComponentWithoutHydrating|mountHostRootWithoutHydrating|clearContainerSparingly)$/,
      text: /^[^}]{0,40}Error\([\w$]+\(418\b/,
      advice:
        'Render what differs, such as a time, a locale or a random id, in an effect, or put suppressHydrationWarning on that element.',
    },
    {
      name: 'hydration',
      means: 'hydration',
      names: /^(?:popHydrationState|prepareToHydrateHostInstance|tryToClaimNextHydratableInstance)$/,
      advice:
        'Keep static parts in server components, and wrap the rest in Suspense so that it hydrates in pieces.',
    },
  ],
  development: {
    paths: /\breact(?:-dom)?(?:-client)?\.development\.js|react[_/-]jsx-dev-runtime/,
    names: /^(?:runWithFiberInDEV|(?:exports\.)?jsxDEV|jsxWithValidation|createElementWithValidation)$/,
  },
  advice: {
    rerender:
      'Keep the props, context values and selector results that reach it stable (useMemo, useCallback, a memoized selector), wrap it in memo, or move the state that changes down to where it is used.',
    keys: 'Give each item a stable key, and define no component inside another.',
  },
};
