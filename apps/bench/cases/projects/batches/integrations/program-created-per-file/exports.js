import { createRequire } from 'node:module';

const ts = createRequire(import.meta.url)('typescript');
const OPTIONS = { target: ts.ScriptTarget.ES2022, types: [] };

function openProgram(files) {
  return ts.createProgram(files, OPTIONS);
}

export function describeExports(file) {
  const program = openProgram([file]);
  const checker = program.getTypeChecker();
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  return symbols.map((symbol) => `${symbol.name}: ${checker.typeToString(checker.getTypeOfSymbol(symbol))}`);
}
