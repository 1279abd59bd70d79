import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Case } from './case.js';
import { PROJECTS } from './workspace.js';

const BATCHES = join(PROJECTS, 'batches');

/** The cases that the words name: each is a batch, a case, or `BATCH/CASE`. No word names them all. */
export async function findCases(words: readonly string[]): Promise<Case[]> {
  const all = readdirSync(BATCHES)
    .flatMap((batch) =>
      readdirSync(join(BATCHES, batch)).map((name) => ({ batch, name, folder: join(BATCHES, batch, name) })),
    )
    .filter(({ folder }) => existsSync(join(folder, 'case.js')));
  const named = words.flatMap((word) => {
    const found = all.filter(({ batch, name }) => [batch, name, `${batch}/${name}`].includes(word));
    if (found.length === 0) throw new Error(`No batch or case is called ${word}.`);
    return found;
  });
  return Promise.all(
    [...new Set(words.length === 0 ? all : named)].map(async (entry) => ({
      ...(await import(pathToFileURL(join(entry.folder, 'case.js')).href)).default,
      ...entry,
    })),
  );
}
