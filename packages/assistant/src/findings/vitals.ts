import { interactionPath, paintPath, projectedLcp, type Step } from '@tracebrief/analysis';
import { phasesOf } from '@tracebrief/analysis/internal';
import { lengthOf, type Navigation, toMs } from '@tracebrief/trace';
import { labVitals, type Rating, rateVital, type Vital } from '../summary/vitals.js';
import { ms, score } from '../text/index.js';
import { folded, INPUT_PHASES, type Row, stepRow } from './steps.js';
import type { Voice } from './voice.js';

export interface NavigationReport {
  readonly url: string;
  readonly kind: Navigation['kind'];
  readonly vitals: readonly RatedVital[];
  /** For an unthrottled load: LCP as `record --network slow-4g --cpu 4` would measure it. */
  readonly projectedLcpMs: number | null;
}

export interface RatedVital {
  readonly name: Vital;
  /** Milliseconds, or a score for CLS. */
  readonly value: number;
  readonly text: string;
  readonly rating: Rating;
  /** Of LCP and INP. They add up to the value. */
  readonly phases: readonly { readonly name: string; readonly ms: number }[];
  /** Of LCP and INP: what it waited for, in time order. The steps add up to the value. */
  readonly path: readonly PathStep[];
}

export interface PathStep {
  readonly ms: number;
  readonly text: string;
  readonly key: string | null;
  /** Of its link to the next step. */
  readonly basis: Step['basis'];
  readonly startMs: number;
  /** `more` stands for the middle of a long path. */
  readonly kind: Step['type'] | 'more';
}

const MOST_STEPS = 21;
const LCP_PHASES = {
  ttfb: 'TTFB',
  loadDelay: 'load delay',
  loadDuration: 'load duration',
  renderDelay: 'render delay',
};

export function stepsOfVital({ session: { analysis } }: Voice, navigation: Navigation, name: Vital): Step[] {
  if (name === 'INP' && navigation.inp) return interactionPath(analysis, navigation.inp);
  return name === 'LCP' ? paintPath(analysis, navigation) : [];
}

function pathOf(voice: Voice, steps: readonly Step[]): PathStep[] {
  let reached: number = steps[0]?.start;
  const rows = steps.map((step): Row & Pick<PathStep, 'kind'> => ({
    ...stepRow(voice, step),
    kind: step.type,
  }));
  return folded(rows, MOST_STEPS).map((row) => {
    const { text, time = 0, key = null, basis = 'observed' } = row;
    reached += time;
    return {
      ms: toMs(time),
      text,
      key,
      basis,
      startMs: toMs(reached - time),
      kind: 'kind' in row ? row.kind : 'more',
    };
  });
}

function phasesOfVital({ lcp, inp }: Navigation, name: Vital): RatedVital['phases'] {
  if (name === 'INP' && inp)
    return phasesOf(inp).map((part) => ({ name: INPUT_PHASES[part.phase], ms: toMs(lengthOf(part)) }));
  return Object.entries(LCP_PHASES).flatMap(([phase, label]) => {
    const time = name === 'LCP' ? lcp?.subparts?.[phase as keyof typeof LCP_PHASES] : undefined;
    return time === undefined ? [] : { name: label, ms: toMs(time) };
  });
}

export function navigationReport(voice: Voice, navigation: Navigation): NavigationReport {
  const { analysis, redactor } = voice.session;
  const projected = projectedLcp(analysis, navigation);
  return {
    url: redactor.url(navigation.url),
    kind: navigation.kind,
    vitals: labVitals(navigation).flatMap(([name, value]) =>
      value === undefined
        ? []
        : {
            name,
            value: name === 'CLS' ? value : toMs(value),
            text: name === 'CLS' ? score(value) : ms(value),
            rating: rateVital(name, value),
            phases: phasesOfVital(navigation, name),
            path: pathOf(voice, stepsOfVital(voice, navigation, name)),
          },
    ),
    projectedLcpMs: projected === undefined ? null : Math.round(toMs(projected)),
  };
}
