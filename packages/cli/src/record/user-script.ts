import { existsSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { CliError } from '../errors.js';
import { scriptFailure } from './failures.js';
import { importFile } from './import-file.js';

export type UserScript = (page: Page) => Promise<void>;

/** Imports the user's module. Whatever goes wrong in it, then or later, is reported under its name. */
export async function loadUserScript(file: string): Promise<UserScript> {
  if (!existsSync(file)) throw new CliError(`${file}: no such file.`);
  const fail = (error: unknown): never => {
    throw scriptFailure(file, error);
  };
  const { default: drive } = await importFile(file).catch(fail);
  if (typeof drive !== 'function') {
    throw new CliError(`${file}: expected \`export default async (page) => { ... }\`.`);
  }
  return async (page) => {
    try {
      await drive(page);
    } catch (error) {
      fail(error);
    }
  };
}
