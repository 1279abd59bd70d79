import ts from 'typescript';

export function generateClient(source) {
  return ts.transpileModule(source, {}).outputText;
}
