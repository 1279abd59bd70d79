import { existsSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Session } from '@tracebrief/assistant';
import { CliError } from '../errors.js';
import { loadSession } from '../load.js';
import { isUnder, realFolder } from '../local-files.js';
import { expandHome } from './home.js';
import type { McpOptions } from './options.js';

/** However small they are: each also holds decoded source maps and the third-party table. */
const MAX_OPEN = 8;
const RECORDINGS = '.tracebrief';

/** The files that a client may read, and the traces that it has open. Calls must not overlap. */
export interface Workspace {
  readonly options: McpOptions & { readonly root: readonly string[] };
  /** The real path of a file under a root. Throws a one-line refusal for anything else. */
  locate(path: string): string;
  /** The same for a file or a folder. What a folder holds may still be a link that leads outside. */
  locateAny(path: string): string;
  /** Makes a folder under the first root, so that nothing is overwritten, and removes it if `fill` fails. */
  fillNewFolder(name: string, fill: (folder: string) => Promise<void>): Promise<void>;
  /** Starts a new conversation about a trace and makes it the default. */
  open(path: string): Promise<Session>;
  /** The conversation about a trace, by default the last opened. It is read again if need be. */
  get(path?: string): Promise<{ session: Session; changed: boolean }>;
}

export function createWorkspace(given: McpOptions): Workspace {
  const roots = (given.root ?? ['.']).map(realFolder);
  const options = { ...given, root: roots, sourceMaps: given.sourceMaps && realFolder(given.sourceMaps) };
  /** By real path, least recently used first. */
  const sessions = new Map<string, Session>();
  /** Outlives a session, so that a change is noticed after a trace has been let go. */
  const versions = new Map<string, string>();
  let lastOpened: string | undefined;

  function locate(path: string): string {
    const real = locateAny(path);
    if (!statSync(real).isFile()) throw new CliError(`${path} is not a file`);
    return real;
  }

  function locateAny(path: string): string {
    const candidates = ['.', ...roots].map((folder) => resolve(folder, expandHome(path)));
    const real = candidates.filter((candidate) => existsSync(candidate)).map((found) => realpathSync(found));
    const allowed = real.find((found) => isUnder(roots, found) || roots.includes(found));
    if (allowed) return allowed;
    if (real.length === 0 && candidates.some((candidate) => isUnder(roots, candidate))) {
      throw new CliError(`${path}: no such file under ${roots.join(', ')}`);
    }
    throw new CliError(
      `${path} is outside the folders that this server may read (--root): ${roots.join(', ')}`,
    );
  }

  async function fillNewFolder(name: string, fill: (folder: string) => Promise<void>): Promise<void> {
    const recordings = join(roots[0], RECORDINGS);
    // Recordings hold a page's data as it is, and must not be committed by accident.
    if (mkdirSync(recordings, { recursive: true })) writeFileSync(join(recordings, '.gitignore'), '*\n');
    const parent = locateAny(recordings);
    let folder = join(parent, name);
    for (let count = 2; existsSync(folder); count++) folder = join(parent, `${name}-${count}`);
    mkdirSync(folder);
    await fill(folder).catch((error) => {
      rmSync(folder, { recursive: true, force: true });
      throw error;
    });
  }

  /** Lets go of the least recently used traces until one more of this size fits. */
  function makeRoom(bytes: number): void {
    let total = [...sessions.values()].reduce((sum, session) => sum + session.analysis.trace.bytes, bytes);
    for (const [path, session] of sessions) {
      if (total <= options.keepMb * 1e6 && sessions.size < MAX_OPEN) return;
      total -= session.analysis.trace.bytes;
      sessions.delete(path);
    }
  }

  async function get(path = lastOpened) {
    if (path === undefined) throw new CliError('no trace is open. Call openTrace first.');
    const real = locate(path);
    const { ino, size, mtimeMs, ctimeMs } = statSync(real);
    const version = [ino, size, mtimeMs, ctimeMs].join();
    const changed = (versions.get(real) ?? version) !== version;
    let session = changed ? undefined : sessions.get(real);
    sessions.delete(real);
    if (!session) {
      makeRoom(size);
      session = await loadSession(real, options, { lazy: false });
      makeRoom(session.analysis.trace.bytes);
    }
    sessions.set(real, session);
    versions.set(real, version);
    return { session, changed };
  }

  return {
    options,
    locate,
    locateAny,
    fillNewFolder,
    get,
    async open(path) {
      // The server outlives its client's conversations, so opening sends the legends again.
      const session = (await get(path)).session.fork();
      sessions.set(locate(path), session);
      lastOpened = path;
      return session;
    },
  };
}
