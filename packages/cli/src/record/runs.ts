import { createReadStream, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** `run.json.gz` becomes `run-2.json.gz`. */
const numbered = (file: string, run: number) => file.replace(/(\.json|\.cpuprofile)?(\.gz)?$/i, `-${run}$&`);

export const runFile = (output: string, run: number, runs: number) =>
  runs === 1 ? output : numbered(output, run);

/** The first field of a recording's metadata. A file whose name has this number was named by `--runs`. */
export const runMark = (run: number, runs: number) => ({ run: runs === 1 ? 0 : run });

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
export async function removeEarlierRuns(output: string, runs: number, kept: string): Promise<string[]> {
  const strangers = [];
  for (let run = 0; run <= runs || existsSync(numbered(output, run)); run++) {
    const file = run === 0 ? output : numbered(output, run);
    if (file === kept) continue;
    if (await hasMark(file, run)) await rm(file);
    else if (runs > 1 && run > runs) strangers.push(file);
  }
  return strangers;
}
