import { createReadStream, existsSync } from 'node:fs';
import { diagnose, openSession, type Session } from '@tracebrief/assistant';
import { readTrace } from '@tracebrief/trace';
import { localFiles } from '../../../../packages/cli/src/local-files.js';
import { type RecordedCase, stemOf } from './cases.js';
import { type Reports, type Score, scoreCase } from './score.js';

/** Opens a recording as the command line does, with `NAME.maps/` as `--source-maps`. */
async function open(path: string): Promise<Session> {
  const maps = `${stemOf(path)}.maps`;
  const files = existsSync(maps) ? localFiles({ sourceMaps: maps }) : undefined;
  return openSession(await readTrace(createReadStream(path)), { files, lazy: true });
}

const reportOn = async (path: string | undefined) => (path ? diagnose(await open(path)) : undefined);

/** Diagnoses a case and its twins, and scores the reports. */
export async function runCase(
  subject: RecordedCase,
): Promise<{ session: Session; reports: Reports; score: Score }> {
  const session = await open(subject.path);
  const reports = {
    slow: diagnose(session),
    fixed: await reportOn(subject.fixedPath),
    throttled: await reportOn(subject.throttledPath),
  };
  return { session, reports, score: scoreCase(subject, reports) };
}
