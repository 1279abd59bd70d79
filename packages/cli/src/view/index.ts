import { join } from 'node:path';
import { localFiles } from '../local-files.js';
import type { SourceOptions } from '../options.js';
import { print, warn } from '../output.js';
import { viewerRoutes } from './routes.js';
import { openServedTrace } from './served-trace.js';
import { serve } from './server.js';

export interface ViewOptions extends SourceOptions {
  readonly open: boolean;
  readonly port?: number;
}

/** The build copies the viewer beside the bundle. */
const VIEWER = join(__dirname, 'viewer');

async function openBrowser(url: string): Promise<void> {
  // The bundle's `import()` would take this ES module for CommonJS, and lose its default export.
  const { default: open }: typeof import('open') = require('open');
  await open(url).catch(() => warn('no browser could be started: open that address in one'));
}

/** Serves the viewer and one trace until the process is ended. */
export async function view(path: string, options: ViewOptions): Promise<void> {
  const files = localFiles(options);
  const url = await serve(viewerRoutes(VIEWER, await openServedTrace(path), files), options.port);
  print(url);
  warn('serving the viewer to this computer only. Press Ctrl-C to stop.');
  if (options.open) await openBrowser(url);
}
