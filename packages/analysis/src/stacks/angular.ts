import type { Stack } from './model.js';

/** `OrderRowComponent_Template`, as the compiler names it, or `OrderRowComponent.ngOnInit`. */
const CLASS = /^_?([A-Z][A-Za-z\d]*Component)(?![a-z])/;
const FILE = /([^/]+\.component)\.(?:ts|html)$/;

/** Its packages' own maps point into the folders that they were built in. */
const OWN_SOURCE =
  /(?:\/bin|(?:\.\.\/){4}\.\.)\/packages\/((?:core|common|platform-browser|router|forms|animations)\/.*)/;

export const angular: Stack = {
  name: 'Angular',
  parts: [
    {
      role: 'framework',
      name: '@angular/core',
      packages: /^@angular\/(?:core|common|platform-browser)$/,
      words:
        /\.(?:first(?:Create|Update)Pass|directive(?:Start|End)|bindingStartIndex|preOrderHooks|[lt]View|dirtyFlags|_runningTick|onMicrotaskEmpty|_?onDestroyHooks|_destroyListeners|ngModule|tNode)\b/,
    },
    { role: 'package', name: 'zone.js', packages: /^zone\.js$/, words: /__zone_symbol__|_zoneDelegate|ZS\b/ },
  ],
  sourcePath(source) {
    const path = OWN_SOURCE.exec(source)?.[1];
    return path && `node_modules/@angular/${path}`;
  },
  componentOf: ({ name, file }) =>
    CLASS.exec(name)?.[1] ??
    FILE.exec(file)?.[1].replace(/(?:^|[-.])(\w)/g, (_, letter: string) => letter.toUpperCase()),
  phases: [
    {
      name: 'change detection',
      means: 'checksEverything',
      names: /^(?:(?:ApplicationRef\.)?_?tick|detectChanges\w*|refreshView)$/,
      advice:
        'Run listeners and timers that change no view outside Angular (NgZone.runOutsideAngular), and make the components OnPush. Bind to signals or pure pipes, not to methods.',
    },
  ],
  development: { names: /^(?:checkNoChanges(?:Internal)?|assertTNodeForLView|assertIndexInRange)$/ },
  advice: {
    rerender: 'Make it OnPush, and bind to signals or pure pipes, not to methods.',
    keys: 'Track each item by a stable id (track, or trackBy).',
  },
};
