import {
  type Basis,
  type CodeLocation,
  type Finding,
  type FindingBasis,
  type FindingKind,
  findingsOf,
  locationOf,
  type Saving,
} from '@tracebrief/analysis';
import { conditionsOf } from '@tracebrief/analysis/internal';
import { type Diagnostic, toMs } from '@tracebrief/trace';
import { homeUrl } from '../text/index.js';
import type { Session } from '../types.js';
import { findingText } from './causes.js';
import { chainRows } from './chain.js';
import { effectText } from './effects.js';
import { savingText } from './saving.js';
import { type NavigationReport, navigationReport } from './vitals.js';
import { createVoice, type Mark, type Voice } from './voice.js';

/** What is wrong with a recording, in words and figures. It is computed, redacted and ready for JSON. */
export interface Diagnosis {
  readonly url: string | null;
  readonly durationMs: number;
  readonly navigations: readonly NavigationReport[];
  /** Worst first. */
  readonly findings: readonly FindingReport[];
  /** A `condition` makes the recording differ from what users get, and comes first. A `limit` is what it lacks. */
  readonly diagnostics: readonly (Diagnostic & { readonly kind: 'condition' | 'limit' })[];
}

export interface FindingReport {
  readonly title: string;
  readonly severity: Finding['severity'];
  readonly kind: FindingKind;
  /** That of its weakest link, or `projected` for what would be slow on a slow phone. */
  readonly basis: FindingBasis;
  /** What it costs the user, worst first. */
  readonly effects: readonly string[];
  /** What its fix alone would gain. `text` reads `LCP 3.8 s, about 1.6 s after this`. */
  readonly saving: { readonly metric: Saving['metric']; readonly ms: number; readonly text: string } | null;
  /** How the cause leads to the symptom. */
  readonly chain: readonly {
    readonly text: string;
    readonly ms: number | null;
    readonly key: string | null;
    readonly detail: string | null;
    /** Of its link to the next step. */
    readonly basis: Basis;
  }[];
  readonly detail: string | null;
  /** The line to look at, where there is code behind the cause. */
  readonly location: Pick<CodeLocation, 'name' | 'file' | 'line'> | null;
  readonly keys: readonly string[];
  /** An index into `navigations`. */
  readonly navigation: number | null;
  readonly startMs: number;
  readonly endMs: number;
  /** Empty where the trace shows no mechanism to advise on. */
  readonly fix: string;
}

export function findingReport(voice: Voice, finding: Finding): FindingReport {
  const { severity, cause, basis, effects, saving, chain, keys, navigation, window } = finding;
  const { title, detail, fix } = findingText(voice, finding);
  const { analysis, redactor } = voice.session;
  const at = locationOf(analysis, finding);
  return {
    title,
    severity,
    kind: cause.kind,
    basis,
    effects: effects.map((effect) => effectText(voice, effect)),
    saving: saving
      ? { metric: saving.metric, ms: Math.round(toMs(saving.time)), text: savingText(saving, basis) }
      : null,
    chain: chainRows(voice, chain).map(({ text, time, key, detail, basis = 'observed' }) => ({
      text,
      ms: time === undefined ? null : toMs(time),
      key: key ?? null,
      detail: detail ?? null,
      basis,
    })),
    detail: detail ?? null,
    location: at?.file
      ? {
          name: redactor.text(at.name === 'EvaluateScript' ? '(top level)' : at.name),
          file: redactor.url(at.file),
          line: at.line,
        }
      : null,
    keys,
    navigation: navigation?.index ?? null,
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
    navigations: analysis.trace.page.navigations.map((navigation) => navigationReport(voice, navigation)),
    findings: findingsOf(analysis).map((finding) => findingReport(voice, finding)),
    diagnostics: analysis.diagnostics.map((diagnostic) => ({
      code: diagnostic.code,
      message: redactor.text(diagnostic.message),
      kind: conditionsOf(analysis).includes(diagnostic) ? 'condition' : 'limit',
    })),
  };
}
