import { pathToFileURL } from 'node:url';

/** Built as a file of its own, since the bundle turns every `import()` into `require`. */
export const importFile = (file: string): Promise<{ default?: unknown }> => import(pathToFileURL(file).href);
