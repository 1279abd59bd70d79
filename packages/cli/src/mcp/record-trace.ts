import { basename, dirname, join } from 'node:path';
import { defineTool } from '@tracebrief/agent';
import { z } from 'zod';
import { interruptibly } from '../interrupt.js';
import { warn } from '../output.js';
import { checkAllowed } from '../record/fence.js';
import { MAX_CPU_RATE, NETWORK_PRESETS, type RecordOptions, WAIT_DEFAULTS } from '../record/options.js';
import { playSteps, stepSchema } from '../record/steps.js';
import { type Call, leavingRoomFor } from './call.js';

/** Enough for `compareTraces` to confirm a change. After an edit it is too late to record more of the old code. */
const DEFAULT_RUNS = 5;
/** Clients give up on a call after a minute, so a number of runs that was not asked for is kept within this. */
const DEFAULT_RUNS_MS = 45_000;
const MAX_RUNS = 20;
const MAX_NAMED_ORIGINS = 5;

const networks = Object.keys(NETWORK_PRESETS) as (keyof typeof NETWORK_PRESETS)[];

export const recordTrace = defineTool({
  name: 'recordTrace',
  description:
    'Loads a page in Chrome, performs the steps and saves the runs in a new folder. Returns the folder and what openTrace returns. To measure an edit: record, edit, record again with the same arguments, and give both folders to compareTraces.',
  input: z.object({
    url: z.string().describe('On localhost, unless the user has allowed its origin'),
    steps: z.array(stepSchema).max(50).optional().describe('What a user does after the load'),
    name: z
      .string()
      .regex(/^\w[\w-]{0,39}$/, 'use letters, digits and -')
      .optional()
      .describe('For the folder, such as before'),
    runs: z
      .number()
      .int()
      .min(1)
      .max(MAX_RUNS)
      .optional()
      .describe(
        `Default: ${DEFAULT_RUNS}, or as many as fit in ${DEFAULT_RUNS_MS / 1000} s. 1 is enough to diagnose`,
      ),
    cpu: z
      .number()
      .min(1)
      .max(MAX_CPU_RATE)
      .optional()
      .describe('Slow the CPU down this many times, such as 4'),
    network: z.enum(networks).optional(),
    mobile: z.boolean().optional(),
    skipLoad: z.boolean().optional().describe('Record only the steps'),
  }),
  async run(
    { url, steps = [], name = 'trace', runs, ...conditions },
    { workspace, report }: Call,
    cancelled,
  ) {
    const { allowOrigin: origins = [], chrome, chromeArg } = workspace.options;
    checkAllowed(url, origins);
    const { recordPages } = await import('../record/pages.js');
    const refused = new Set<string>();
    const files: string[] = [];

    await workspace.fillNewFolder(name, (folder) =>
      interruptibly(async (killed) => {
        const output = join(folder, 'run.json.gz');
        const options: RecordOptions = {
          ...WAIT_DEFAULTS,
          ...conditions,
          chrome,
          chromeArg,
          output,
          runs: runs ?? DEFAULT_RUNS,
        };
        const script = steps.length > 0 ? playSteps(steps) : undefined;
        const fence = { origins, onRefused: (origin: string) => refused.add(origin) };
        // The warnings that matter are in the file too, and reach the reply from there, redacted.
        const job = { options, setUp: [], script, fence, warn };
        const start = performance.now();
        report(`Recording run 1 of ${options.runs}`);
        for await (const file of recordPages([url], job, AbortSignal.any([killed, cancelled ?? killed]))) {
          const done = files.push(file);
          const afterNext = ((performance.now() - start) / done) * (done + 1);
          if (done === options.runs || (!runs && afterNext > DEFAULT_RUNS_MS)) break;
          report(`Recording run ${done + 1} of ${options.runs}`);
        }
      }),
    );

    // A development server compiles during the first run.
    const last = files[files.length - 1];
    const saved = `Saved ${files.length} ${files.length === 1 ? 'run' : 'runs'} in ${dirname(last)}. Now open: ${basename(last)}\n`;
    const session = await workspace.open(last);
    const heading = saved + session.redactor.text(refusedLine([...refused]));
    return heading + leavingRoomFor(heading, session).brief();
  },
});

function refusedLine(origins: string[]): string {
  if (origins.length === 0) return '';
  const more = origins.length > MAX_NAMED_ORIGINS ? ` and ${origins.length - MAX_NAMED_ORIGINS} more` : '';
  return `Blocked by this server, so missing from the page: ${origins.slice(0, MAX_NAMED_ORIGINS).join(', ')}${more}. The user can allow each with --allow-origin.\n`;
}
