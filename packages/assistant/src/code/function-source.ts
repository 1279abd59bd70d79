import type { CodeLocation, FunctionCode } from '@tracebrief/analysis';
import { frameOf, type Micros, type SliceRef, sliceKey } from '@tracebrief/trace';
import type { Session } from '../types.js';
import { functionOf } from './function-code.js';
import { costedRows, type Row } from './listing.js';
import { redactedText } from './redacted-text.js';

const MAX_ROWS = 200;

/** Redacted code with the microseconds sampled on each row. */
export interface Listing {
  readonly name: string;
  readonly file: string;
  /** A long function keeps its costly rows and those near them. `skipped` rows were left out before this one. */
  readonly rows: readonly (Readonly<Row> & { readonly skipped: number })[];
}

export interface FunctionSource {
  readonly key: string;
  readonly location: CodeLocation;
  /** Over the whole recording. */
  readonly total: Micros;
  readonly self: Micros;
  /** The function, then those that V8 inlined into it. Empty where the source is not held. */
  readonly listings: readonly Listing[];
}

/** What getFunctionCode says, as data for a view. Undefined if no script ran in the slice or around it. */
export function functionSource(session: Session, slice: SliceRef): FunctionSource | undefined {
  const ref = functionOf(session, slice);
  if (!ref) return undefined;
  const { code } = session.analysis;
  const location = code.locate(frameOf(ref));
  const profile = code.functionCode(ref.thread, ref.thread.slices.frame[ref.slice]);

  function listingOf(part: FunctionCode): Listing[] {
    if (!part.source) return [];
    const { rows, firstRows } = costedRows(redactedText(session, part.source), part, location);
    const shown = firstRows(MAX_ROWS).map((at, index, kept) => ({
      ...rows[at],
      skipped: at - (kept[index - 1] ?? -1) - 1,
    }));
    return [{ name: part.span?.name ?? location.name, file: part.source.file, rows: shown }];
  }

  const listings = profile.source ? [profile, ...profile.inlined].flatMap(listingOf) : [];
  return { key: sliceKey(ref), location, total: profile.total, self: profile.self, listings };
}
