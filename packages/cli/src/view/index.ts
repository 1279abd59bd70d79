import { join } from 'node:path';
import type { ViewOptions } from '../commands/view.js';
import { localFiles } from '../local-files.js';
import { print, warn } from '../output.js';
import { viewerRoutes } from './routes.js';
import { openServedTrace } from './served-trace.js';
import { serve } from './server.js';

/** The build copies the viewer beside the bundle. */
const VIEWER = join(__dirname, 'viewer');

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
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
