import { createReadStream, existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** `run.json.gz` becomes `run-2.json.gz`. */
const numbered = (file: string, run: number) => file.replace(/(\.json|\.cpuprofile)?(\.gz)?$/i, `-${run}$&`);

/** The runs of one page or command. */
interface Series {
  output: string;
  /** Writes one run, with `mark` as the start of its metadata. */
  record(file: string, mark: object): Promise<void>;
}

/** Yields the files as they are written. Series take turns, so that a machine's drift falls on all alike. */
export async function* recordInTurns(series: Series[], runs: number, warn: (message: string) => void) {
  for (let run = 1; run <= runs; run++) {
    for (const { output, record } of series) {
      const file = runs === 1 ? output : numbered(output, run);
      await record(file, { run: runs === 1 ? 0 : run });
      // Not before there is a new run to replace them, and not so late that a failure leaves a mix.
      const strangers = run === 1 ? await removeEarlierRuns(output, runs, file) : [];
      if (strangers.length > 0) warn(`Not from this recording, and left in place: ${strangers.join(', ')}.`);
      yield file;
    }
  }
}

/** Lends a folder for one run. It outlasts Ctrl-C, until the browser or the command has stopped writing to it. */
export async function withScratch(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'tracebrief-'));
  await work(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 8 }));
}

/** Whether `file` says that it is this run, or for 0 the only one. Then we gave it its name. */
async function hasMark(file: string, run: number): Promise<boolean> {
  const bytes = createReadStream(file);
  const text = /\.gz$/i.test(file) ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  try {
    for await (const start of text) return new RegExp(`^\\{"metadata":\\{"run":${run}\\b`).test(start);
  } catch {
    // What cannot be read is not ours.
  }
  return false;
}

/**
 * Removes what an earlier recording to `output` wrote, apart from the file `kept`, since `compare` would count it
 * among the new runs. Returns the files that look like further runs but that `--runs` did not write.
 */
async function removeEarlierRuns(output: string, runs: number, kept: string): Promise<string[]> {
  const strangers = [];
  for (let run = 0; run <= runs || existsSync(numbered(output, run)); run++) {
    const file = run === 0 ? output : numbered(output, run);
    if (file === kept) continue;
    if (await hasMark(file, run)) await rm(file);
    else if (runs > 1 && run > runs) strangers.push(file);
  }
  return strangers;
}
