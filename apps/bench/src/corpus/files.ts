import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';

/** One of DevTools' insight sets, as `peer/devtools.mjs facts` prints it. */
export interface OracleSet {
  readonly id: string;
  readonly lcpMs: number | null;
  readonly lcpSubpartsMs: Readonly<Record<string, number | null>>;
  readonly cls: number | null;
  readonly inpMs: number | null;
  readonly insights: Readonly<Record<string, string>>;
}

export interface Oracle {
  readonly url: string;
  readonly requests: number;
  readonly sets: readonly OracleSet[];
}

export interface CorpusFile {
  readonly name: string;
  readonly path: string;
  /** Undefined where DevTools fails or finds no page. */
  readonly oracle: Oracle | undefined;
}

const TRACE_FILE = /\.(?:json|cpuprofile)(?:\.gz)?$/;
const ANSWER_FILE = /(?:^manifest|\.truth)\.json$/;

const readJson = (path: string) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

/** DevTools' figures are under `devtools`, in `NAME.truth.json` or in the folder's `manifest.json`. */
function oracleOf(path: string): Oracle | undefined {
  const manifest: { file: string; devtools?: Oracle }[] | undefined = readJson(
    join(dirname(path), 'manifest.json'),
  );
  const answers =
    readJson(path.replace(TRACE_FILE, '.truth.json')) ??
    manifest?.find(({ file }) => file === basename(path));
  return answers?.devtools ?? undefined;
}

/** Every trace under a folder. */
export function corpusFiles(folder: string): CorpusFile[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => TRACE_FILE.test(name) && !ANSWER_FILE.test(basename(name)))
    .sort()
    .map((name) => join(folder, name))
    .map((path) => ({ name: relative(folder, path), path, oracle: oracleOf(path) }));
}
