import { createReadStream } from 'node:fs';
import type { Session } from '@tracebrief/assistant';
import {
  costliestTasks,
  describeTask,
  hasLabel,
  type LabelTarget,
  labelTarget,
  withLabels,
} from '@tracebrief/assistant/annotations';
import { escapeLine } from '@tracebrief/serialize';
import { prepareOutput, writeAtomically } from './atomic-write.js';
import { CliError, EXIT } from './errors.js';
import { loadSession } from './load.js';
import { chooseModel, type ModelOptions } from './model.js';
import type { CommonOptions } from './options.js';
import { print, warn } from './output.js';
import { refuseToReplace, withTraceFile } from './trace-file.js';

export interface AnnotateOptions extends CommonOptions, ModelOptions {
  readonly output: string;
  readonly task?: readonly string[];
  readonly top: number;
}

type Labeller = (session: Session, target: LabelTarget) => Promise<string>;

async function modelLabeller(options: AnnotateOptions): Promise<Labeller | undefined> {
  const chosen = await chooseModel(options);
  if (!chosen) return undefined;
  const [{ labelTask }, { ModelError }] = await Promise.all([
    import('@tracebrief/assistant/chat'),
    import('@tracebrief/agent'),
  ]);
  return (session, { key }) =>
    labelTask(session, key, chosen).catch((error) => {
      throw error instanceof ModelError ? new CliError(error.message, EXIT.serviceFailed) : error;
    });
}

function targetsOf(session: Session, { task, top }: AnnotateOptions): LabelTarget[] {
  const targets = task?.map((key) => labelTarget(session, key)) ?? costliestTasks(session, top);
  if (targets.length === 0) {
    throw new CliError(
      'nothing to label: DevTools keeps labels on trace events, and this file has samples only',
    );
  }
  return targets.filter(({ key, event }, index) => {
    const isTaken =
      hasLabel(session.analysis.trace, event) || targets.findIndex((other) => other.event === event) < index;
    if (isTaken) warn(`[${key}] has a label already, which is kept`);
    return !isTaken;
  });
}

export async function annotate(path: string, options: AnnotateOptions): Promise<void> {
  await refuseToReplace(path, options.output);
  const byModel = await modelLabeller(options);
  await withTraceFile(path, async (file) => {
    const session = await loadSession(file, options);
    const { trace } = session.analysis;
    const targets = targetsOf(session, options);
    await prepareOutput(options.output);
    const labels = [];
    for (const target of targets) {
      const label = byModel ? await byModel(session, target) : describeTask(session, target.ref);
      labels.push({ ...target, label });
    }

    const input = createReadStream(file, { highWaterMark: 1 << 20 });
    await writeAtomically(options.output, withLabels(input, trace, labels));
    for (const { key, label } of labels) print(`[${key}] ${escapeLine(label)}`);
    const cutOff = trace.diagnostics.find(({ code }) => code === 'truncated');
    if (cutOff) warn(cutOff.message);
    warn(`wrote ${options.output}${byModel ? '' : '; the labels come from the analysis, with no model'}`);
  });
}
