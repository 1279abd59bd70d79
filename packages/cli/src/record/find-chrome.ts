import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { browserFailure } from './failures.js';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];

/** The browser named by `--chrome` or CHROME_PATH, or else the first one installed. */
export function findChrome(flag?: string): string {
  const chosen = flag || process.env.CHROME_PATH;
  const candidates = chosen
    ? [resolve(chosen), ...onPath(chosen)]
    : [...COMMANDS.flatMap(onPath), ...installed()];
  const found = candidates.find(isExecutable);
  if (found) return found;
  throw browserFailure(
    chosen
      ? `${chosen}: no browser there (from ${flag ? '--chrome' : 'CHROME_PATH'}).`
      : 'Found no Chrome or Chromium. Install one, or give its path with --chrome or CHROME_PATH.',
  );
}

function onPath(command: string): string[] {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, command));
}

function installed(): string[] {
  const { env, platform } = process;
  if (platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Google Chrome Canary', 'Microsoft Edge'].flatMap((name) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${name}.app`, 'Contents/MacOS', name)),
    );
  }
  if (platform === 'win32') {
    return [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ].flatMap((file) =>
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((root) =>
        root ? join(root, file) : [],
      ),
    );
  }
  return ['/opt/google/chrome/chrome', '/snap/bin/chromium', ...onPath('microsoft-edge')];
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
