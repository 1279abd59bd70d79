import type { Truth } from '../../src/diagnosis/cases.js';

export interface Route {
  /** Milliseconds that the server takes before the first byte. */
  delay?: number;
  /** Without `body`, `json` or `photo`, the answer is the file at that path, or else `{}`. */
  body?: string | Uint8Array;
  json?: unknown;
  /** A generated JPEG: width, height and quality. */
  photo?: [number, number, number];
  redirect?: string;
  /** Sends the text up to `before` at once, and the rest `ms` later. */
  stall?: { before: string; ms: number };
}

/** By path, on any host. A path that ends in `*` matches as a prefix. */
export type Routes = Record<string, Route>;

export type Step =
  | { click: string }
  | { type: string }
  | { scroll: number /* wheel ticks */ }
  | { sweep: number /* mouse moves */ }
  | { goto: string }
  | { waitFor: string }
  | { wait: number };

/** The default export of a `case.js`. The README describes each field. */
export interface CaseSpec {
  builder: 'static' | 'esbuild' | 'vite' | 'webpack' | 'next' | 'turbopack' | 'angular' | 'node';
  development?: boolean;
  maps?: boolean;
  http1?: boolean;
  page?: { head?: string; main?: string; end?: string };
  url?: string;
  route?: string;
  routes?: Routes;
  steps?: Step[];
  requests?: { path: string; json?: unknown; count: number }[];
  network?: 'fast-4g' | 'slow-4g' | '3g';
  cpu?: number;
  mobile?: boolean;
  skipLoad?: boolean;
  wait?: number;
  busy?: boolean;
  extension?: string;
  bothWays?: boolean;
  twin: { edits?: [file: string, from: string, to: string][]; routes?: Routes };
  truth: Omit<Truth, 'recordedMs'> & { stack: string };
}

export interface Case extends CaseSpec {
  name: string;
  batch: string;
  folder: string;
}

export const VARIANTS = ['slow', 'fixed'] as const;
export type Variant = (typeof VARIANTS)[number];
