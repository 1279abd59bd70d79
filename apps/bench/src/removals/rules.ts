import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const ANALYSIS = fileURLToPath(new URL('../../../../packages/analysis', import.meta.url));

/** One rule switched off. */
export interface Removal {
  /** `LIST/RULE` */
  readonly name: string;
  readonly file: string;
  /** The text of `file` without the rule. */
  readonly text: string;
  /** Parts of the paths of the test files that should notice, the likeliest first. */
  readonly likeliest: readonly string[];
}

interface RuleList {
  readonly name: string;
  /** It imports each rule from a file beside it. */
  readonly file: string;
  /** A rule that never applies. */
  readonly inert: string;
  /** What it imports in that way and is no rule. */
  readonly helpers?: readonly string[];
  readonly likeliest: readonly string[];
}

const NONE_FOUND = '() => []';
const NOT_SEEN = '() => undefined';
const LOADS = ['loads/paints', 'loads/', 'recorded/loads'];

const LISTS: readonly RuleList[] = [
  {
    name: 'stacks',
    file: 'stacks/index.ts',
    inert: "{ name: '', parts: [] }",
    likeliest: ['recorded/stacks'],
  },
  { name: 'work', file: 'fixes/work/index.ts', inert: NOT_SEEN, likeliest: ['recorded/mechanisms'] },
  { name: 'conditions', file: 'conditions/index.ts', inert: NOT_SEEN, likeliest: ['recorded/conditions'] },
  {
    name: 'symptoms',
    file: 'symptoms/index.ts',
    inert: NONE_FOUND,
    helpers: ['ofWork'],
    likeliest: ['work/symptoms', ...LOADS],
  },
  { name: 'load', file: 'fixes/load/index.ts', inert: NONE_FOUND, likeliest: LOADS },
  { name: 'edges', file: 'graph/edges/index.ts', inert: NONE_FOUND, likeliest: LOADS },
  { name: 'paint', file: 'graph/paint/index.ts', inert: NONE_FOUND, likeliest: LOADS },
];

function source(path: string) {
  const file = `${ANALYSIS}/src/${path}`;
  return { file, text: readFileSync(file, 'utf8') };
}

function removalsFrom({ name, file: path, inert, helpers = [], likeliest }: RuleList): Removal[] {
  const { file, text } = source(path);
  return [...text.matchAll(/^import \{([^}]+)\} from '\.\/[\w-]+\.js';/gm)].flatMap(([statement, names]) =>
    names
      .split(',')
      .map((each) => each.trim())
      .filter((rule) => /^[a-z]\w*$/.test(rule) && !helpers.includes(rule))
      .map((rule) => {
        const renamed = statement.replace(new RegExp(`\\b${rule}\\b`), `${rule} as removed`);
        const without = text.replace(statement, `${renamed} const ${rule} = ${inert};`);
        return { name: `${name}/${rule}`, file, text: without, likeliest };
      }),
  );
}

/** What moves content is chosen by one function and is in no list, so each of its answers is withheld in turn. */
function moverRemovals(): Removal[] {
  const { file, text } = source('fixes/shift/movers.ts');
  const unions = source('fixes/shift/model.ts').text.match(/(?<=readonly type: )[^;}]+/g) ?? [];
  const types = (unions.join().match(/\w+/g) ?? []).filter((type) => type !== 'unknown');
  return types.map((type) => ({
    name: `movers/${type}`,
    file,
    text: `${text.replace('export function moverOf(', 'function anyMoverOf(')}
      export function moverOf(...args) {
        const found = anyMoverOf(...args);
        return found.mover.type === '${type}' ? { ...found, mover: { type: 'unknown' } } : found;
      }`,
    likeliest: ['loads/shifts', 'recorded/loads'],
  }));
}

export const allRemovals = (): Removal[] => [...LISTS.flatMap(removalsFrom), ...moverRemovals()];
