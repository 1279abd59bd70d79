import { getSystemErrorMap } from 'node:util';
import { CommanderError } from 'commander';
import { warn } from './output.js';

export const EXIT = { regression: 1, badInput: 2, serviceFailed: 3 } as const;

/** A failure with a one-line message for the user. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.badInput,
  ) {
    super(message);
  }
}

/** Why something failed, without the code and system call that Node puts around it. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno, syscall } = error as NodeJS.ErrnoException;
  return (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

/** Prints one line and sets the exit code. An unforeseen error must not exit 1, which means a regression. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
    return;
  }
  warn(error instanceof Error ? error.message : String(error));
  if (process.env.TRACEBRIEF_DEBUG) console.error(error);
  process.exitCode = error instanceof CliError ? error.exitCode : EXIT.badInput;
}
