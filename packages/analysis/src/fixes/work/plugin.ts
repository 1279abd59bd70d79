import { callOf } from '../../attribution/costs.js';
import { frameAt } from '../../attribution/ledger.js';
import { packageOf } from '../../code/packages.js';
import { MECHANISM } from '../../policy.js';
import { mainLibrary } from './library.js';
import { mechanism } from './mechanism.js';

const PLUGIN = /\b(?:plugin|loader|preset)\b/;
const RULE = /\/rules\/([^/]+?)(?:\/index)?\.[cm]?js$/;

/** A tool spends its time in one rule or plugin that its configuration turns on. */
export const plugin = mechanism((work) => {
  const { attribution, analysis } = work;
  const library = mainLibrary(work);
  if (!library || analysis.trace.kind === 'page') return undefined;
  const heavy = work
    .costs()
    .filter(({ time }) => time >= work.time * MECHANISM.pluginShare)
    .map((cost) => ({ cost, url: frameAt(attribution, cost.row).url }));
  // A loader that runs a plugin is only its runner, and has more time than it.
  const innermost = heavy.map(({ url }) => packageOf(url) ?? '').findLast((name) => PLUGIN.test(name));
  const found =
    heavy.find(({ url }) => RULE.test(url) && /lint/.test(packageOf(url) ?? '')) ??
    heavy.find(({ url }) => innermost !== undefined && packageOf(url) === innermost);
  if (!found) return undefined;
  const call = callOf(attribution, found.cost);
  return {
    kind: 'plugin',
    removable: call.time / work.time,
    location: call.code,
    library,
    call,
    package: packageOf(found.url) ?? '',
    rule: RULE.exec(found.url)?.[1],
  };
});
