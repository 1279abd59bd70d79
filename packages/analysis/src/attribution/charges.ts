import { type Frame, NONE } from '@tracebrief/trace';
import { isInMinifiedLine } from '../code/minified.js';
import { BLAME, MECHANISM } from '../policy.js';
import { callPaths, type PathNode } from './call-paths.js';
import { type Charge, isActivity } from './charge.js';
import { withConsequences } from './consequences.js';
import { endsInCutStack, groupRows } from './costs.js';
import { type Culprit, findCulprits } from './culprits.js';
import type { Attribution } from './holders.js';
import { frameAt, timeOfRows, timeWhere } from './ledger.js';
import { loadedPackages, OTHER_MODULES } from './modules.js';
import { isCondition, isRendering, ownerOf } from './roles.js';

/** Takes its charges out of the rows that are left. */
type Claim = (attribution: Attribution, rows: readonly number[], leastTime: number) => Charge[];

const ownerAt = (attribution: Attribution, row: number) =>
  ownerOf(attribution.analysis, frameAt(attribution, row));

/** The package that a row's time is spent in, by the call into it. */
export function packageCalled(attribution: Attribution, row: number): string | undefined {
  const callee = attribution.callee[row];
  return callee === NONE || attribution.roleAt(callee) !== 'package'
    ? undefined
    : ownerAt(attribution, callee).package;
}

const thirdParties: Claim = (attribution, rows) =>
  groupRows(attribution, rows, (row) => {
    const holder = attribution.holder[row];
    return attribution.roleAt(holder) === 'thirdParty'
      ? ownerAt(attribution, holder).entity?.name
      : undefined;
  }).map(({ key, rows }) => ({ subject: { type: 'thirdParty', name: key }, rows }));

const modules: Claim = (attribution, rows, leastTime) => {
  const loading = loadedPackages(attribution);
  if (loading.length === 0) return [];
  const large = new Set(
    groupRows(attribution, rows, (row) => loading[row]).flatMap(({ key, time }) =>
      time >= leastTime ? key : [],
    ),
  );
  return groupRows(attribution, rows, (row) => {
    const name = loading[row];
    return name === undefined || large.has(name) ? name : OTHER_MODULES;
  }).map(({ key, rows }) => ({ subject: { type: 'modules', name: key || undefined }, rows }));
};

const callsOf = (nodes: readonly PathNode[]) => nodes.flatMap(({ calls }) => calls);

/** In an update, whatever is rendered for each item adds up. It is the cause only if it outweighs the renders. */
function standsOutOfUpdate(attribution: Attribution, { path }: Culprit, rows: number[], updateTime: number) {
  const [entry] = path;
  const renders = callsOf(entry.nodes.filter(({ isInUpdate }) => isInUpdate));
  if (renders.filter((row) => !endsInCutStack(attribution, row)).length < BLAME.manyRenders) return true;
  const time = timeOfRows(attribution, rows);
  if (time < updateTime * BLAME.updateShare) return false;
  const isBody = (row: number) => attribution.callee[row] === NONE && attribution.roleAt(row) === 'app';
  return path.length > 1 || timeWhere(attribution, rows, isBody) < time * MECHANISM.mostShare;
}

/** The user's functions that the time stops at, then packages that many of them call, then the framework's updates. */
const scripts: Claim = (attribution, rows, leastTime) => {
  const { thread, slice, holder, roleAt } = attribution;
  const { nodes, nodeOf, isInUpdate } = callPaths(attribution, rows);
  const updateTime = timeWhere(attribution, rows, isInUpdate);
  const longest = (calls: number[]) =>
    calls.reduce((most, row) =>
      thread.slices.duration[slice[row]] > thread.slices.duration[slice[most]] ? row : most,
    );

  const isOpaque = (frame: Frame) => isInMinifiedLine(frame) && !attribution.analysis.code.bundle(frame.url);
  const culprits = findCulprits(nodes, thread.slices.frames, leastTime * BLAME.smallScriptShare, isOpaque);
  // Where none of the user's functions has time, there is no row to look up.
  const ownRows = culprits.length > 0 ? rows : [];
  const culpritOf = new Map(
    culprits.flatMap((culprit) => culprit.nodes.map((node) => [node, culprit] as const)),
  );
  const functions = groupRows(attribution, ownRows, (row) => {
    const node = nodeOf(row);
    return node && culpritOf.get(node);
  })
    .filter(({ key, rows, time }) =>
      key.path[0].nodes.some((node) => node.isInUpdate)
        ? time >= leastTime && standsOutOfUpdate(attribution, key, rows, updateTime)
        : true,
    )
    .map(({ key: { path, innermost }, rows }): Charge => {
      const row = longest(callsOf(path[path.length - 1].nodes));
      return { subject: { type: 'function', row, innermost: longest(callsOf(innermost.nodes)) }, rows };
    });

  const left = without(attribution, rows, functions);
  const packages = groupRows(attribution, left, (row) => packageCalled(attribution, row))
    .filter(({ rows, time }) => {
      const inUpdate = timeWhere(attribution, rows, isInUpdate);
      return inUpdate < time * MECHANISM.mostShare || inUpdate >= updateTime * BLAME.updateShare;
    })
    .map(({ key, rows }): Charge => ({ subject: { type: 'package', name: key }, rows }));

  const update = without(attribution, left, packages).filter(
    (row) => isInUpdate(row) && roleAt(holder[row]) !== 'thirdParty',
  );
  return [
    ...functions,
    ...packages,
    ...(update.length > 0 ? [{ subject: { type: 'update' }, rows: update } as const] : []),
  ];
};

const activities: Claim = (attribution, rows) =>
  groupRows(attribution, rows, (row) => {
    const role = attribution.roleAt(attribution.holder[row]);
    return isActivity(role) ? role : undefined;
  }).map(({ key, rows }) => ({ subject: { type: key }, rows }));

function without(
  { count }: Attribution,
  rows: readonly number[],
  charges: readonly Charge[],
): readonly number[] {
  if (charges.length === 0) return rows;
  const isTaken = new Uint8Array(count);
  for (const charge of charges) for (let at = 0; at < charge.rows.length; at++) isTaken[charge.rows[at]] = 1;
  const left: number[] = [];
  for (let at = 0; at < rows.length; at++) if (isTaken[rows[at]] === 0) left.push(rows[at]);
  return left;
}

/** Divides the time in an attribution among its subjects. The recording's own cost goes to none. */
export function chargesOf(attribution: Attribution, leastTime: number): Charge[] {
  const { count, holder, roleAt } = attribution;
  const all: number[] = [];
  for (let row = 0; row < count; row++) if (!isCondition(roleAt(holder[row]))) all.push(row);
  let left: readonly number[] = all;
  const charges: Charge[] = [];
  for (const claim of [thirdParties, modules, scripts, activities]) {
    const claimed = claim(attribution, left, leastTime);
    charges.push(...claimed);
    left = without(attribution, left, claimed);
  }
  const rendering = left.filter((row) => isRendering(roleAt(holder[row])));
  return withConsequences(attribution, charges, rendering, leastTime);
}
