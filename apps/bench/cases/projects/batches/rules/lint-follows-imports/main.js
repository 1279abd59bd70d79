import { mkdirSync, writeFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import imports from 'eslint-plugin-import';

const MODULES = 250;

mkdirSync('modules', { recursive: true });
for (let index = 0; index < MODULES; index++) {
  const lines = [1, 7, 31].map(
    (step) => `export { id as id${step} } from './m${(index + step) % MODULES}.js';`,
  );
  const uses = [2, 11].map(
    (step) => `import { id as near${step} } from './m${(index + step) % MODULES}.js';`,
  );
  writeFileSync(
    `modules/m${index}.js`,
    [...uses, ...lines, 'export const id = () => near2 + near11;'].join('\n'),
  );
}

const rules = { 'no-unused-vars': 'error', 'import/no-cycle': 'error' };
const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: { plugins: { import: imports }, rules },
});
console.log((await eslint.lintFiles('modules')).length);
