import { micros } from '@tracebrief/trace';
import { groupRows } from '../../attribution/costs.js';
import { frameAt, timeWhere } from '../../attribution/ledger.js';
import { importLine } from '../../attribution/lines.js';
import { isModule } from '../../attribution/module-rows.js';
import { loadedPackages } from '../../attribution/modules.js';
import { ownerOf } from '../../attribution/roles.js';
import { MECHANISM, REMOVABLE } from '../../policy.js';
import { mechanism } from './mechanism.js';

/** Finding, compiling and evaluating modules, before any of them is used. */
export const modules = mechanism((work) => {
  const { subject, attribution, analysis, rows } = work;
  if (subject.type !== 'modules') return undefined;
  const { name } = subject;
  const compiling = timeWhere(attribution, rows, (row) => attribution.roleAt(row) === 'parsing');
  if (!name && compiling >= work.time * MECHANISM.mostShare) return undefined;

  const frames = work.costs().map(({ row }) => frameAt(attribution, row));
  const [nearest] = work
    .path()
    .filter((call) => call.isOwn && (call.code.mapped || !analysis.code.bundle(call.code.url)))
    .slice(-1);
  const isOfStack = frames.some((frame) => {
    const owner = ownerOf(analysis, frame);
    return owner.package === name && owner.stack !== undefined;
  });
  const isImported = name !== undefined && !isOfStack;
  const loading = name ? [] : loadedPackages(attribution);
  return {
    kind: 'modules',
    removable: isImported ? REMOVABLE.most : REMOVABLE.half,
    line: isImported ? importLine(analysis, name, nearest?.code) : undefined,
    location: isImported ? nearest?.code : undefined,
    package: name,
    /** The app cannot start without it. */
    isOfStack,
    /** How many were sampled. */
    count: frames.filter((frame) => frame.kind === 'function' && isModule(frame)).length,
    /** With no one package to name, those that it consists of. */
    packages: groupRows(attribution, rows, (row) => loading[row] || undefined).map(({ key, time }) => ({
      name: key,
      time: micros(time),
    })),
  };
});
