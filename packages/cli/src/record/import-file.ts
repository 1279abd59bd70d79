import { pathToFileURL } from 'node:url';

/** Built as a file of its own: the bundle runs from stored bytecode, where `import()` is not available. */
export const importFile = (file: string): Promise<{ default?: unknown }> => import(pathToFileURL(file).href);
