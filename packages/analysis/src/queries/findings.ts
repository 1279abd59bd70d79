import type { Analysis } from '../analysis.js';
import type { CodeLocation } from '../code/model.js';
import * as findings from '../findings/index.js';
import type { WorkCause } from '../fixes/work/index.js';

type Typed<Each extends findings.Cause> = Each extends WorkCause
  ? Each & {
      readonly type: 'work';
      /** `code` is the function that the time is charged to, where `location` is the line to look at. */
      readonly hotspot: { readonly code: CodeLocation | undefined };
    }
  : Each & { readonly type: Each['kind'] };

export interface Finding extends findings.Finding {
  /** Its `type` is `work` for every kind of busy thread, and else its `kind`. */
  readonly cause: Typed<findings.Cause>;
}

/** In place: the links of a chain hold the same object, and a copy would work out all its lazy parts. */
function addType(cause: findings.Cause): void {
  if (!findings.isWork(cause)) return void Object.assign(cause, { type: cause.kind });
  const hotspot = {
    get code() {
      return cause.evidence.function?.code ?? cause.location;
    },
  };
  Object.assign(cause, { type: 'work', hotspot });
}

function typedFindings(analysis: Analysis): readonly Finding[] {
  const found = findings.findingsOf(analysis);
  for (const { cause } of found) addType(cause);
  return found as readonly Finding[];
}

/** The causes of whatever is slow in a trace, a finding each: problems first, then by what their fixes would save. */
export const findingsOf = (analysis: Analysis): readonly Finding[] => analysis.memo(typedFindings);
