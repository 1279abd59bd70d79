import type { Micros, SliceId, SliceRef, TimeRange } from '@tracebrief/trace';
import { lazy } from '@tracebrief/trace/internal';
import type { Analysis } from '../../analysis.js';
import {
  type Call,
  type Component,
  type LibraryUse,
  type Rendering,
  type Trigger,
  triggersOf,
} from '../../attribution/index.js';
import { type Work, type WorkScope, workIn } from '../../attribution/work.js';
import type { CodeLocation } from '../../code/model.js';
import type { Stack } from '../../stacks/model.js';
import { animation } from './animation.js';
import { garbage } from './garbage.js';
import { hydration } from './hydration.js';
import { library } from './library.js';
import { manyElements } from './many-elements.js';
import type { Seen } from './mechanism.js';
import { modules } from './modules.js';
import { plain } from './plain.js';
import { plugin } from './plugin.js';
import { reflow } from './reflow.js';
import { rendering } from './rendering.js';
import { rerender } from './rerender.js';
import { thirdParty } from './third-party.js';
import { transitions } from './transitions.js';
import { waiting } from './waiting.js';

/** The first that sees itself in some work names it, so the more particular come first. */
const MECHANISMS = [
  thirdParty,
  hydration,
  waiting,
  reflow,
  manyElements,
  transitions,
  animation,
  rendering,
  modules,
  rerender,
  garbage,
  plugin,
  library,
  plain,
] as const;

type Mechanism = NonNullable<ReturnType<(typeof MECHANISMS)[number]>>;

export type WorkKind = Mechanism['kind'];

/** What is known of any work, whatever its mechanism. */
export interface WorkEvidence {
  /** What made it run, earliest first. */
  readonly triggers: readonly Trigger[];
  /** The functions that most of it runs under, outermost first. */
  readonly path: readonly Call[];
  /** The user's function that it is charged to. If V8 inlined that, `inlinedInto` is the one that samples show. */
  readonly function: Call | undefined;
  readonly inlinedInto: Call | undefined;
  /** The line where that function's own samples fell. */
  readonly hotLine: CodeLocation | undefined;
  /** The packages and built-ins that have a noticeable part of it, the costliest first. */
  readonly libraries: readonly LibraryUse[];
  readonly stack: Stack | undefined;
  /** The components that it was for, the costliest first. */
  readonly components: readonly Component[];
  readonly rendering: Rendering;
  /** Its time in garbage collection. */
  readonly collecting: Micros;
}

export interface Common extends TimeRange {
  /** The same cause has the same id under every symptom. */
  readonly id: string;
  readonly basis: 'observed' | 'inferred';
  readonly time: Micros;
  /** The moments that `time` consists of, with the rendering and the collecting that it brought about. */
  readonly spans: readonly TimeRange[];
  /** Its time in each task that it ran in, in order. */
  readonly tasks: readonly { readonly task: SliceId; readonly time: number }[];
  /** The slice that has the most of it. */
  readonly ref: SliceRef;
  /** What sort of thing the time is owed to. */
  readonly subject: Work['subject']['type'];
  /** Where to look. With `isAtLine` it is the very line, and else a function's start. */
  readonly location: CodeLocation | undefined;
  readonly isAtLine: boolean;
  /** The URLs that its code came from, the costliest first. */
  readonly scripts: readonly string[];
  readonly evidence: WorkEvidence;
}

type WithCommon<Each> = Each extends Seen ? Omit<Each, 'line' | 'location' | 'isInferred'> & Common : never;

/** A share of a thread's time, whom it is owed to, and the mechanism that makes it slow. */
export type WorkCause = WithCommon<Mechanism>;

function evidenceOf(work: Work): WorkEvidence {
  const { subject, analysis } = work;
  const own = work.function();
  const changer = subject.type === 'rendering' ? subject.changer?.ref : undefined;
  return {
    triggers: triggersOf(analysis, changer ?? work.ref),
    path: work.path(),
    function: own?.call,
    inlinedInto: own?.inlinedInto,
    hotLine: own?.hotLine,
    libraries: work.libraries(),
    stack: work.stack(),
    components: work.components(),
    rendering: work.rendering(),
    collecting: work.collecting(),
  };
}

function causeOf(work: Work): WorkCause {
  let seen: (Mechanism & Seen) | undefined;
  for (const see of MECHANISMS) seen ??= see(work);
  const { isInferred, line, location, ...found } = seen as Mechanism & Seen;
  const own = work.function();
  const evidence = lazy(() => evidenceOf(work));
  return {
    ...found,
    ...work.range(),
    id: work.id(),
    basis: isInferred ? 'inferred' : 'observed',
    time: work.time,
    get spans() {
      return work.spans();
    },
    tasks: work.tasks(),
    ref: work.ref,
    subject: work.subject.type,
    location: line ?? location ?? own?.hotLine ?? own?.call.code,
    isAtLine: (line ?? (location ? undefined : own?.hotLine)) !== undefined,
    get scripts() {
      return work.scripts();
    },
    get evidence() {
      return evidence();
    },
  };
}

/**
 * Where the time in some spans of a thread went, the costliest first. No moment is in two causes, and the cost of
 * recording is in none.
 */
export const workCausesIn = (analysis: Analysis, scope: WorkScope): WorkCause[] =>
  workIn(analysis, scope).map(causeOf);
