import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { corpusFiles } from './corpus/files.js';

/** The files named, and the traces under the folders named. Paths count from where the command was typed. */
export const traceFiles = (paths: readonly string[]): string[] =>
  paths
    .map((path) => resolve(process.env.INIT_CWD ?? '', path))
    .flatMap((path) => (statSync(path).isDirectory() ? corpusFiles(path).map((file) => file.path) : path));
