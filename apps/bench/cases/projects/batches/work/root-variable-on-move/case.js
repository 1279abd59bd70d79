export default {
  builder: 'esbuild',
  cpu: 4,
  skipLoad: true,
  steps: [{ sweep: 50 }],
  twin: { edits: [['Spotlight.svelte', 'document.documentElement.style', 'glow.style']] },
  truth: {
    question: 'The glow that follows the pointer stutters. Why?',
    stack: 'svelte 5, esbuild, 4x CPU',
    cause:
      'followPointer sets custom properties on the root element, so every move restyles all 3,600 elements.',
    metric: 'frames',
    evidence: ['followPointer|Spotlight', 'styl'],
    advice: 'variable|custom propert|fewer elements|scope|smaller|narrow|element that',
    innocent: ['rum.js'],
    fix: 'Set the properties on the glow itself.',
  },
};
