import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const isTrace = (name: string) =>
  /\.(json|gz|cpuprofile)$/.test(name) && !/(\.truth|^manifest)\.json$/.test(name);

/** The files named, and the traces directly in the folders named. Paths count from where the command was typed. */
export const traceFiles = (paths: readonly string[]): string[] =>
  paths
    .map((path) => resolve(process.env.INIT_CWD ?? '', path))
    .flatMap((path) =>
      statSync(path).isDirectory()
        ? readdirSync(path)
            .filter(isTrace)
            .sort()
            .map((name) => join(path, name))
        : path,
    );
