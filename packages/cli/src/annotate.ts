import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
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
import type { AnnotateOptions } from './commands/annotate.js';
import { CliError, EXIT } from './errors.js';
import { interruptibly } from './interrupt.js';
import { loadSession } from './load.js';
import { chooseModel } from './model.js';
import { print, warn } from './output.js';

type Labeller = (session: Session, target: LabelTarget, signal: AbortSignal) => Promise<string>;

async function modelLabeller(options: AnnotateOptions): Promise<Labeller | undefined> {
  const chosen = await chooseModel(options);
  if (!chosen) return undefined;
  const [{ labelTask }, { ModelError }] = await Promise.all([
    import('@tracebrief/assistant/chat'),
    import('@tracebrief/agent'),
  ]);
  return (session, { key }, signal) =>
    labelTask(session, key, { ...chosen, signal }).catch((error) => {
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

/** The trace is read twice, so one that comes through a pipe is first saved to a temporary file. */
async function withFile(
  path: string,
  signal: AbortSignal,
  work: (file: string) => Promise<void>,
): Promise<void> {
  const isPipe = path === '-' ? !process.stdin.isTTY : (await stat(path).catch(() => undefined))?.isFIFO();
  if (!isPipe) return work(path);
  const folder = await mkdtemp(join(tmpdir(), 'tracebrief-'));
  const file = join(folder, 'stdin');
  try {
    await pipeline(path === '-' ? process.stdin : createReadStream(path), createWriteStream(file), {
      signal,
    });
    await work(file).catch((error) => {
      throw error instanceof CliError
        ? new CliError(error.message.replace(file, 'stdin'), error.exitCode)
        : error;
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function refuseToReplace(path: string, output: string): Promise<void> {
  const identity = async (file: string) => {
    const stats = await stat(file, { bigint: true }).catch(() => undefined);
    return stats && `${stats.dev} ${stats.ino}`;
  };
  const input = await identity(path === '-' ? '/dev/stdin' : path);
  if (input && input === (await identity(output))) {
    throw new CliError(`${output} is the input, which is never changed. Give another file.`);
  }
}

export async function annotate(path: string, options: AnnotateOptions): Promise<void> {
  await refuseToReplace(path, options.output);
  const byModel = await modelLabeller(options);
  await interruptibly((signal) =>
    withFile(path, signal, async (file) => {
      const session = await loadSession(file, options);
      const { trace } = session.analysis;
      const targets = targetsOf(session, options);
      await prepareOutput(options.output);
      const labels = [];
      for (const target of targets) {
        const label = byModel ? await byModel(session, target, signal) : describeTask(session, target.ref);
        labels.push({ ...target, label });
      }

      const input = createReadStream(file, { highWaterMark: 1 << 20 });
      await writeAtomically(options.output, withLabels(input, trace, labels), signal);
      for (const { key, label } of labels) print(`[${key}] ${escapeLine(label)}`);
      const cutOff = trace.diagnostics.find(({ code }) => code === 'truncated');
      if (cutOff) warn(cutOff.message);
      warn(`wrote ${options.output}${byModel ? '' : '; the labels come from the analysis, with no model'}`);
    }),
  );
}
