import { CliError, causeOf, EXIT } from '../errors.js';

/** The browser driver's errors, and those of a user's script, run to many lines. */
export const firstLine = (error: unknown): string => causeOf(error).trim().split('\n', 1)[0];

export const browserFailure = (message: string) => new CliError(message, EXIT.serviceFailed);

export const scriptFailure = (file: string, error: unknown) =>
  new CliError(`${file} failed: ${firstLine(error)}`);
