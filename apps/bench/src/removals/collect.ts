// Stands in for `vitest` in a bundle of tests, so that they can run in this process: a worker takes longer to start
// than most of them take to run.
export { expect } from 'vitest';

type Body = (...row: unknown[]) => unknown;

export const tests: { name: string; run: () => unknown }[] = [];

export const describe = (_name: string, body: Body): unknown => body();

export const test = (name: string, run: Body): unknown => tests.push({ name, run });

test.each = (rows: readonly unknown[]) => (name: string, run: Body) => {
  for (const row of rows) test(name, () => run(...(Array.isArray(row) ? row : [row])));
};
