import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** What a right diagnosis says. See `cases/README.md`. Patterns are regular expressions, matched in any case. */
export interface Truth {
  readonly question: string;
  readonly cause: string;
  readonly fix?: string;
  readonly metric: 'lcp' | 'inp' | 'cls' | 'tbt' | 'frames' | 'cpu';
  readonly evidence: readonly string[];
  readonly advice?: string;
  readonly innocent?: readonly string[];
  readonly conditions?: readonly string[];
  readonly healthy?: boolean;
  readonly fixedStillSlow?: boolean;
  readonly recordedMs?: { readonly slow: number; readonly fixed: number };
}

/** The truth of a planted cause has no metric, and its evidence is plain text. */
type PlantedTruth = Omit<Truth, 'metric'> & { readonly metric?: undefined };

export interface RecordedCase {
  readonly name: string;
  readonly truth: Truth | PlantedTruth;
  readonly path: string;
  /** The same page after the fix. */
  readonly fixedPath: string | undefined;
  /** The same page on slow 4G with a 4x slower CPU. */
  readonly throttledPath: string | undefined;
}

export const stemOf = (path: string): string => path.replace(/\.(json|cpuprofile)(\.gz)?$/, '');

/** The recordings that have a truth file, each with its twins. The two sides of a regression are not cases. */
export function recordedCases(paths: readonly string[]): RecordedCase[] {
  return paths.flatMap((path) => {
    const stem = stemOf(path);
    if (!existsSync(`${stem}.truth.json`)) return [];
    const truth = JSON.parse(readFileSync(`${stem}.truth.json`, 'utf8'));
    const [fixedPath, throttledPath] = ['fixed', 'throttled']
      .map((twin) => `${stem}.${twin}${path.slice(stem.length)}`)
      .map((twin) => (existsSync(twin) ? twin : undefined));
    return truth.compare ? [] : { name: basename(stem), truth, path, fixedPath, throttledPath };
  });
}
