import type { RatedVital } from '@tracebrief/assistant';
import { use } from 'react';
import { ThemeContext } from '../state/theme.js';
import type { Work } from '../worker/flame.js';

/** A canvas cannot read CSS variables, so the timeline's colours are here. */
const LIGHT = {
  text: '#1b1d29',
  muted: '#626679',
  grid: '#edeef3',
  surface: '#ffffff',
  accent: '#5146e5',
  onAccent: '#ffffff',
  veil: '#ffffff99',
  wash: '#5146e514',
  activity: '#b4b0f2',
  alarm: '#dc3545',
  interaction: '#cfccfb',
  shift: '#c2419a',
  timing: '#b9e2f5',
  mark: '#1c86b8',
  sameFunction: '#f9935a',
  rating: { good: '#157f4a', 'needs improvement': '#a65c00', poor: '#cf2e3e' } satisfies Record<
    RatedVital['rating'],
    string
  >,
  work: {
    own: '#fbc55b',
    library: '#e6d7b0',
    thirdParty: '#8fdad3',
    script: '#fce7ae',
    layout: '#cdb4f6',
    paint: '#a2dba4',
    parse: '#a6c8fa',
    gc: '#f7b1c3',
    other: '#dcdee7',
  } satisfies Record<Work, string>,
};

const DARK: Palette = {
  text: '#f0f1f6',
  muted: '#9a9fb3',
  grid: '#252732',
  surface: '#16171e',
  accent: '#a29bff',
  onAccent: '#14122e',
  veil: '#16171e99',
  wash: '#a29bff14',
  activity: '#5d58a8',
  alarm: '#ff6673',
  interaction: '#4a4596',
  shift: '#ee82cb',
  timing: '#1f5872',
  mark: '#6cc4ee',
  sameFunction: '#c2511a',
  rating: { good: '#55cf90', 'needs improvement': '#f2b04d', poor: '#ff7d88' },
  work: {
    own: '#96650f',
    library: '#5e5540',
    thirdParty: '#1d6e69',
    script: '#5f4a1c',
    layout: '#6647a8',
    paint: '#2e6e3c',
    parse: '#2f5a9e',
    gc: '#934060',
    other: '#383b4a',
  },
};

export type Palette = typeof LIGHT;

const PALETTES = { light: LIGHT, dark: DARK };

export const usePalette = (): Palette => PALETTES[use(ThemeContext)];

export const WORK_NAMES: Record<Work, string> = {
  own: 'Your code',
  library: 'Library',
  thirdParty: 'Third party',
  script: 'Scripting',
  layout: 'Layout',
  paint: 'Paint',
  parse: 'Parsing',
  gc: 'GC',
  other: 'Other',
};

const REQUEST_COLOURS = new Map<string, Work>([
  ['Document', 'parse'],
  ['Script', 'own'],
  ['Stylesheet', 'layout'],
  ['Image', 'paint'],
  ['Font', 'gc'],
  ['Fetch', 'thirdParty'],
  ['XHR', 'thirdParty'],
]);

export const requestColour = ({ work }: Palette, type: string): string =>
  work[REQUEST_COLOURS.get(type) ?? 'other'];
