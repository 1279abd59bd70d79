import { stat } from 'node:fs/promises';
import { type ExportOptions, exportTrace } from '@tracebrief/assistant/export';
import { bytes } from '@tracebrief/assistant/internal';
import { prepareOutput, writeAtomically } from './atomic-write.js';
import { loadSession } from './load.js';
import type { SourceOptions } from './options.js';
import { warn } from './output.js';
import { refuseToReplace } from './trace-file.js';

export async function exportFile(
  path: string,
  options: ExportOptions & SourceOptions & { output: string },
): Promise<void> {
  const { output, screenshots } = options;
  await refuseToReplace(path, output);
  await prepareOutput(output);
  const session = await loadSession(path, options, { screenshots });
  await writeAtomically(output, exportTrace(session, options));
  const hasPictures = screenshots && session.analysis.trace.events.named('Screenshot').length > 0;
  if (screenshots)
    warn(
      hasPictures
        ? 'the screenshots are not redacted: they show whatever the page did'
        : 'the trace has no screenshots',
    );
  warn(`wrote ${output}, ${bytes((await stat(output)).size)}`);
}
