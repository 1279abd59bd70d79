import type { Session } from '@tracebrief/assistant';
import { diagnosisHtml } from '@tracebrief/assistant/report';
import { prepareOutput, writeAtomically } from './atomic-write.js';
import { warn } from './output.js';
import { refuseToReplace } from './trace-file.js';

/** Fails now if the report cannot go to `output`, before the trace is read. */
export async function htmlWriter(input: string, output: string) {
  await refuseToReplace(input, output);
  await prepareOutput(output);
  return async (session: Session) => {
    await writeAtomically(output, [diagnosisHtml(session)]);
    warn(`wrote ${output}`);
  };
}
