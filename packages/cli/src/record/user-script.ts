import { existsSync } from 'node:fs';
import { CliError } from '../errors.js';
import { scriptFailure } from './failures.js';
import { importFile } from './import-file.js';
import type { Drive } from './job.js';

/** Reads the user's module or Recorder flow. Whatever goes wrong in it, then or later, is reported under its name. */
export async function loadUserScript(file: string, role: 'script' | 'setup'): Promise<Drive> {
  if (!existsSync(file)) throw new CliError(`${file}: no such file.`);
  const drive = /\.json$/i.test(file)
    ? (await import('./flow.js')).loadFlow(file, role)
    : await loadModule(file);
  return (page, site) =>
    drive(page, site).catch((error) => {
      throw scriptFailure(file, error);
    });
}

async function loadModule(file: string): Promise<Drive> {
  const { default: drive } = await importFile(file).catch((error) => {
    throw scriptFailure(file, error);
  });
  if (typeof drive !== 'function') {
    throw new CliError(`${file}: expected \`export default async (page) => { ... }\`.`);
  }
  return async (page, { url }) => drive(page, { url });
}
