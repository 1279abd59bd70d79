import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { LocalFiles } from '@tracebrief/analysis';
import { CliError, causeOf } from './errors.js';

/** A trace chooses the names that we look up, so it is given code and nothing else: no `.env`, no keys. */
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|html?|css|(?:js)?bundle)$/;
const MAP_FILE = /\.(?:map|map\.json)$/;

/** The real path of a folder that the user named. */
export function realFolder(folder: string): string {
  try {
    const real = realpathSync(folder);
    if (!statSync(real).isDirectory()) throw new Error('is not a folder');
    return real;
  } catch (error) {
    throw new CliError(`${folder}: ${causeOf(error)}`);
  }
}

/** Whether a real path lies in one of these real folders. */
export const isUnder = (folders: readonly string[], path: string): boolean =>
  folders.some((folder) => path.startsWith(folder.endsWith(sep) ? folder : folder + sep));

/** Undefined unless the path leads, after links, to a plain file of this kind under one of the folders. */
function readUnder(folders: readonly string[], path: string, kind: RegExp): string | undefined {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    const real = realpathSync(path);
    return isUnder(folders, real) && kind.test(real) ? readFileSync(real, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}

/** The folders and the name in a URL's path, or in a path from any system. */
function segmentsOf(url: string): string[] {
  const path = url.replace(/^[\w-]{2,}:\/\/[^/]*/, '').replace(/[?#].*/s, '');
  const decoded = path.replace(/(?:%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
  return decoded.split(/[/\\]/).filter((segment) => !/^\.{0,2}$/.test(segment));
}

/** A recording made elsewhere has other leading folders, so each ending of its path is tried, longest first. */
function readByEnding(roots: readonly string[], url: string, kind: RegExp): string | undefined {
  const segments = segmentsOf(url).slice(-64);
  // A dependency's index.js must not be taken for the project's own.
  const dependency = segments.lastIndexOf('node_modules');
  const shortest = dependency < 0 ? segments.length - 1 : dependency;
  for (let from = 0; from <= shortest; from++) {
    for (const root of roots) {
      const text = readUnder(roots, join(root, ...segments.slice(from)), kind);
      if (text !== undefined) return text;
    }
  }
  return undefined;
}

function listMaps(folder: string, found: string[] = []): string[] {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) {
      if (MAP_FILE.test(entry.name)) found.push(path);
    } else if (entry.name !== 'node_modules' && entry.name !== '.git') listMaps(path, found);
  }
  return found;
}

/** The map whose path ends most like the URL's. Two that match equally are no match: a wrong map misleads. */
function closestMap(maps: readonly { path: string; segments: string[] }[], url: string): string | undefined {
  const wanted = segmentsOf(url);
  let best = { paths: [] as string[], score: 1 };
  for (const { path, segments } of maps) {
    let shared = 0;
    while (shared < segments.length && segments.at(-1 - shared) === wanted.at(-1 - shared)) shared++;
    const score = shared > 0 && shared === segments.length ? shared + 0.5 : shared;
    if (score > best.score) best = { paths: [], score };
    if (score === best.score) best.paths.push(path);
  }
  return best.paths.length === 1 ? best.paths[0] : undefined;
}

function mapUrlOf({ url, sourceMapUrl }: { url: string; sourceMapUrl?: string }): string {
  const script = url.replace(/[?#].*/s, '');
  if (!sourceMapUrl) return `${script}.map`;
  const base = `file:///${segmentsOf(script).map(encodeURIComponent).join('/')}`;
  return URL.canParse(sourceMapUrl, base) ? new URL(sourceMapUrl, base).href : sourceMapUrl;
}

/** What `--source-maps` and `--root` let a trace read. Nothing outside these folders is ever opened. */
export function localFiles(options: { sourceMaps?: string; root?: string | readonly string[] }) {
  const mapFolders = [options.sourceMaps ?? []].flat().map(realFolder);
  const roots = [options.root ?? []].flat().map(realFolder);
  if (mapFolders.length + roots.length === 0) return undefined;
  const maps = mapFolders.flatMap((folder) =>
    listMaps(folder).map((path) => ({ path, segments: relative(folder, path).split(sep) })),
  );
  return {
    sourceMap(script) {
      const url = mapUrlOf(script);
      const listed = closestMap(maps, url);
      return listed ? readUnder(mapFolders, listed, MAP_FILE) : readByEnding(roots, url, MAP_FILE);
    },
    source: (url) => readByEnding([...roots, ...mapFolders], url, SOURCE_FILE),
  } satisfies LocalFiles;
}
