import { originOf } from '@tracebrief/trace/internal';
import { cached } from '../../cached.js';
import { type LoadedScript, loadedScripts } from '../evidence/scripts.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

const MIN_COPY_BYTES = 512;
/** A much smaller copy is another part of the module, left over by tree shaking. */
const MIN_SHARE_OF_LARGEST = 0.1;
const BUNDLER_RUNTIME = /webpack\/(?:bootstrap|runtime)|\(webpack\)\/buildin|external /;

export interface DuplicatedModule {
  /** Its path, from the last `node_modules` on if it has one. */
  readonly file: string;
  /** Largest first, in bytes on the wire. */
  readonly copies: readonly (Pick<LoadedScript, 'script' | 'request'> & { readonly bytes: number })[];
  /** All copies but the largest. */
  readonly wastedBytes: number;
}

const moduleOf = (file: string) =>
  file.slice(Math.max(0, file.lastIndexOf('node_modules'))).replace(/\?$/, '');

/** A package is the same wherever it is served from. Two sites' `src/index.js` are not. */
const idOf = (file: string, { script }: LoadedScript) =>
  file.includes('node_modules') ? moduleOf(file) : `${originOf(script.url)} ${file}`;

export const duplicatedJavaScript: InsightRule<{ modules: readonly DuplicatedModule[] }> = (
  { trace, code },
  navigation,
) => {
  const scripts = loadedScripts(trace, navigation);
  const bundles = scripts.flatMap((loaded) => {
    const bundle = code.bundle(loaded.script.url);
    return bundle ? [{ ...loaded, ...bundle }] : [];
  });
  if (bundles.length === 0) return unchecked('sourceMaps');

  // Lists of files are cheap to read. Only a bundle that shares one has its mappings decoded.
  const holders = new Map<string, { bundle: (typeof bundles)[number]; file: string }[]>();
  for (const bundle of bundles) {
    for (const file of new Set(bundle.files)) {
      if (!BUNDLER_RUNTIME.test(file)) cached(holders, idOf(file, bundle), () => []).push({ bundle, file });
    }
  }

  const modules = [...holders]
    .filter(([, held]) => held.length > 1)
    .flatMap(([, held]): DuplicatedModule[] => {
      const copies = held
        .map(({ bundle: { script, request, compression, sizeOf }, file: path }) => ({
          script,
          request,
          bytes: Math.round(sizeOf(path) * compression),
        }))
        .sort((a, b) => b.bytes - a.bytes)
        .filter(
          ({ bytes }, _, [largest]) =>
            bytes >= Math.max(MIN_COPY_BYTES, largest.bytes * MIN_SHARE_OF_LARGEST),
        );
      const wastedBytes = copies.slice(1).reduce((total, { bytes }) => total + bytes, 0);
      return copies.length > 1 ? [{ file: moduleOf(held[0].file), copies, wastedBytes }] : [];
    })
    .sort((a, b) => b.wastedBytes - a.wastedBytes);
  return {
    state: failIf(modules.length > 0),
    data: { modules },
    evidence: modules.flatMap(({ copies }) => copies.flatMap(({ request }) => request ?? [])),
    savings: { bytes: modules.reduce((total, { wastedBytes }) => total + wastedBytes, 0) },
  };
};
