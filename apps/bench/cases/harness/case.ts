/** What a right diagnosis says. The labels are written by a model, from the code that plants the cause. */
export interface Truth {
  question: string;
  kind: string;
  cause: string;
  /** A right diagnosis names all of these. */
  evidence: string[];
  supporting?: string[];
  fix: string;
  compare?: { before: string; after: string };
  role?: 'before' | 'after';
}

export interface Route {
  /** Milliseconds that the server takes. */
  delay?: number;
  body?: string | Uint8Array;
  /** A generated JPEG: width, height and quality. */
  photo?: [number, number, number];
  /** A file under app/, served minified and with no source map. */
  script?: string;
  redirect?: string;
}

export type Step =
  { click: string } | { type: string } | { scroll: number /* wheel ticks */ } | { wait: number };

export interface PageCase extends Truth {
  /** The module under app/features/ that plants the cause. */
  feature?: string;
  /** In place of a feature: a module under app/react/, whose default export React renders. */
  component?: string;
  /** A module under app/features/, served with its source map under /workers/. */
  worker?: string;
  /** Compile-time constants of the bundle. */
  define?: Record<string, string>;
  url?: string;
  /** Markup for the end of the head, for the top of the body, and in place of the cover photo. */
  head?: string;
  top?: string;
  hero?: string;
  /** By path, on any host. A path that ends in `*` matches as a prefix. */
  routes?: Record<string, Route>;
  steps?: Step[];
  /** `content` keeps the source maps beside the trace, and `plain` also leaves script text out. */
  saved?: 'content' | 'plain';
  skipLoad?: boolean;
  cpu?: number;
  network?: 'fast-4g' | 'slow-4g';
  /** Milliseconds of quiet that end the recording. */
  wait?: number;
}

export interface NodeCase extends Truth {
  /** A file under programs/. */
  program: string;
}
