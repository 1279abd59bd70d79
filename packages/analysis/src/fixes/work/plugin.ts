import { baseName } from '../../code/paths.js';
import { REMOVABLE } from '../../policy.js';
import { mainLibrary } from './library.js';
import { mechanism } from './mechanism.js';

const PLUGIN = /\b(?:plugin|loader|preset)\b/;
const RULE = /\/rules\/[^/]+(?:\/index\.\w+)?$/;

/** A tool spends its time in one rule or plugin that its configuration turns on. */
export const plugin = mechanism((work) => {
  const library = mainLibrary(work);
  if (!library || work.analysis.trace.kind === 'page') return undefined;
  const rule = library.path.find(({ code }) => RULE.test(code.file));
  const call = rule ?? library.path.find((each) => PLUGIN.test(each.package ?? ''));
  if (!call) return undefined;
  const name = rule && baseName(rule.code.file.replace(/(?:\/index)?\.\w+$/, ''));
  return { kind: 'plugin', removable: REMOVABLE.most, location: call.code, library, call, rule: name };
});
