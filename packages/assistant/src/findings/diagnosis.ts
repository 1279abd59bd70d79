import { type CodeLocation, type Finding, findingsOf, lastAuthorIn } from '@tracebrief/analysis';
import { type Diagnostic, type Navigation, toMs } from '@tracebrief/trace';
import { labVitals, type Rating, rateVital, type Vital } from '../summary/vitals.js';
import { homeUrl, ms, score } from '../text/index.js';
import type { Session } from '../types.js';
import { causeText } from './causes.js';
import { chainSteps, PHASE_NAMES } from './chain.js';
import { effectText } from './effects.js';
import { createVoice, type Mark, type Voice } from './voice.js';

/** What is wrong with a recording, in words and figures. It is computed, redacted and ready for JSON. */
export interface Diagnosis {
  readonly url: string | null;
  readonly durationMs: number;
  readonly navigations: readonly {
    readonly url: string;
    readonly kind: Navigation['kind'];
    readonly vitals: readonly RatedVital[];
  }[];
  /** Worst first. */
  readonly findings: readonly FindingReport[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface RatedVital {
  readonly name: Vital;
  /** Milliseconds, or a score for CLS. */
  readonly value: number;
  readonly text: string;
  readonly rating: Rating;
  /** Of LCP and INP. They add up to the value. */
  readonly phases: readonly { readonly name: string; readonly ms: number }[];
}

export interface FindingReport {
  readonly title: string;
  readonly severity: Finding['severity'];
  /** The kind of cause, such as `script`, `reflow`, `lateDiscovery` or `shift`. */
  readonly kind: string;
  /** What it costs the user, worst first. */
  readonly effects: readonly string[];
  /** From the symptom to the cause. */
  readonly chain: readonly {
    readonly text: string;
    readonly ms: number | null;
    readonly key: string | null;
    readonly detail: string | null;
  }[];
  readonly detail: string | null;
  /** The line to look at, where the cause is code. */
  readonly location: Pick<CodeLocation, 'name' | 'file' | 'line'> | null;
  readonly keys: readonly string[];
  readonly startMs: number;
  readonly endMs: number;
  readonly fix: string;
}

function vitalsOf(navigation: Navigation): RatedVital[] {
  const { lcp, inp } = navigation;
  const phases = {
    LCP: lcp?.subparts,
    INP: inp && {
      inputDelay: inp.processingStart - inp.start,
      processing: inp.processingEnd - inp.processingStart,
      presentation: inp.end - inp.processingEnd,
    },
  } as Partial<Record<Vital, Partial<Record<keyof typeof PHASE_NAMES, number>>>>;
  return labVitals(navigation).flatMap(([name, value]) =>
    value === undefined
      ? []
      : {
          name,
          value: name === 'CLS' ? value : toMs(value),
          text: name === 'CLS' ? score(value) : ms(value),
          rating: rateVital(name, value),
          phases: Object.entries(PHASE_NAMES).flatMap(([phase, label]) => {
            const time = phases[name]?.[phase as keyof typeof PHASE_NAMES];
            return time === undefined ? [] : { name: label, ms: toMs(time) };
          }),
        },
  );
}

function locationOf({ cause, chain }: Finding): CodeLocation | undefined {
  if (cause.type === 'work') return cause.hotspot.location;
  if (cause.type === 'shift') return 'caller' in cause.mover ? cause.mover.caller?.code : undefined;
  return lastAuthorIn(chain)?.code;
}

function reportOf(voice: Voice, finding: Finding): FindingReport {
  const { severity, cause, effects, chain, keys, window } = finding;
  const { title, detail, fix } = causeText(voice, finding);
  const { redactor } = voice.session;
  const at = locationOf(finding);
  return {
    title,
    severity,
    kind: cause.type === 'work' ? cause.hotspot.kind : cause.type,
    effects: effects.map((effect) => effectText(voice, effect)),
    chain: chainSteps(voice, chain).map(({ text, time, key, detail }) => ({
      text,
      ms: time === undefined ? null : toMs(time),
      key: key ?? null,
      detail: detail ?? null,
    })),
    detail: detail ?? null,
    location: at?.file ? { name: redactor.text(at.name), file: redactor.url(at.file), line: at.line } : null,
    keys,
    startMs: toMs(window.start),
    endMs: toMs(window.end),
    fix,
  };
}

/** Needs no model. `mark` sets off each piece of text that came from the trace. */
export function diagnose(session: Session, { mark }: { mark?: Mark } = {}): Diagnosis {
  const { analysis, redactor } = session;
  const voice = createVoice(session, mark);
  const url = homeUrl(session);
  return {
    url: url ? redactor.url(url) : null,
    durationMs: toMs(analysis.trace.bounds.end),
    navigations: analysis.trace.page.navigations.map((navigation) => ({
      url: redactor.url(navigation.url),
      kind: navigation.kind,
      vitals: vitalsOf(navigation),
    })),
    findings: findingsOf(analysis).map((finding) => reportOf(voice, finding)),
    diagnostics: analysis.diagnostics.map(({ code, message }) => ({ code, message: redactor.text(message) })),
  };
}
