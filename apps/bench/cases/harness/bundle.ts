import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';

/** Builds for production, in memory. Returns the text of each output by its file name. */
export async function bundle(folder: string, options: BuildOptions): Promise<Map<string, string>> {
  const { outputFiles = [] } = await build({
    absWorkingDir: folder,
    outdir: 'dist',
    bundle: true,
    minify: true,
    jsx: 'automatic',
    ...options,
    write: false,
  });
  // Source maps should look as they do in a project with a flat node_modules.
  const store = /(\.\.\/)+node_modules\/\.pnpm\/[^/]+/g;
  return new Map(outputFiles.map(({ path, text }) => [basename(path), text.replace(store, '..')]));
}
