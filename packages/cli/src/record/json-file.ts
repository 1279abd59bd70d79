import { readFileSync } from 'node:fs';
import { CliError, causeOf } from '../errors.js';

export function readJsonFile(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    // The parser quotes the text around a mistake, which may be a password.
    throw new CliError(`${file}: ${error instanceof SyntaxError ? 'not valid JSON' : causeOf(error)}.`);
  }
}
