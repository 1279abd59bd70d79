import { callSites } from '@tracebrief/trace/internal';
import { ownerOf } from '../../attribution/roles.js';
import { MECHANISM, REMOVABLE } from '../../policy.js';
import { libraryLine, mainLibrary } from './library.js';
import { mechanism } from './mechanism.js';

type Args = { beginData: { stackTrace: Parameters<typeof callSites>[0] } };

/** A script reads a size after it has changed the page, so the browser lays it out there and then. */
export const reflow = mechanism((work) => {
  const { analysis } = work;
  const { time, count, event } = work.rendering().forced;
  if (time < work.time * MECHANISM.mostShare) return undefined;
  const stack =
    event === undefined ? [] : callSites(analysis.trace.events.args<Args>(event).beginData?.stackTrace);
  const site = stack.find((each) => ownerOf(analysis, each).role === 'app');
  const library = mainLibrary(work);
  const isRepeated = count >= MECHANISM.manyCalls * work.tasks().length;
  return {
    kind: 'reflow',
    // One layout is needed in any case, and then only its moment changes.
    removable: count >= MECHANISM.manyCalls ? REMOVABLE.most : REMOVABLE.half,
    line: site ? analysis.code.locate(site) : library && libraryLine(work, library),
    location:
      library?.caller?.code ?? (work.subject.type === 'update' ? work.components().at(0)?.code : undefined),
    library,
    /** Many in one task: reads and writes take turns. */
    isRepeated,
  };
});
