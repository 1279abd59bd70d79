/** DevTools' throttling presets: bytes a second, and milliseconds added to each request. */
export const NETWORK_PRESETS = {
  'fast-4g': { title: 'Fast 4G', download: 1_012_500, upload: 168_750, latency: 165, targetLatency: 60 },
  'slow-4g': { title: 'Slow 4G', download: 180_000, upload: 84_375, latency: 562.5, targetLatency: 150 },
  '3g': { title: '3G', download: 50_000, upload: 50_000, latency: 2000, targetLatency: 400 },
};

export const WAIT_DEFAULTS = { wait: 1000, timeout: 30_000 };
export const MAX_CPU_RATE = 100;

export interface BrowserOptions {
  chrome?: string;
  chromeArg?: string[];
}

export interface RecordOptions extends BrowserOptions {
  output: string;
  runs: number;
  /** A module whose default export drives the page, or a Recorder flow. */
  script?: string;
  /** The same, run before the recording. */
  setup?: string;
  /** Cookies and local storage, as Playwright saves them. */
  storageState?: string;
  /** Start recording only when the page has loaded and gone quiet. */
  skipLoad?: boolean;
  cpu?: number;
  network?: keyof typeof NETWORK_PRESETS;
  mobile?: boolean;
  screenshots?: boolean;
  /** Milliseconds of quiet that end the load, and the recording. */
  wait: number;
  /** Milliseconds allowed for the load, for the page to go quiet, and for each wait of the script. */
  timeout: number;
  headed?: boolean;
}
