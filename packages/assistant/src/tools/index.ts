import { defineTool, type Tool, toolError } from '@tracebrief/agent';
import { z } from 'zod';
import { functionCode, resourceContent } from '../code/index.js';
import { eventDetails } from '../events/index.js';
import { insightDetails } from '../insights/index.js';
import { LookupError } from '../text/index.js';
import { findEvents } from '../tracks/find.js';
import { mainThreadSummary } from '../tracks/main-thread.js';
import { networkSummary } from '../tracks/network.js';
import { detailedCallTree } from '../trees/index.js';
import type { Session } from '../types.js';

/** A tool whose failed look-ups come back as errors that the model can correct. */
function traceTool<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  write: (session: Session, args: z.output<z.ZodObject<Shape>>) => string | Promise<string>,
): Tool<Session> {
  return defineTool({
    name,
    description,
    input: z.object(shape),
    async run(args, session: Session) {
      try {
        return await write(session, args);
      } catch (error) {
        if (error instanceof LookupError) return toolError(session.reply(error.message));
        throw error;
      }
    },
  });
}

const key = z.string();
const window = { startMs: z.number().optional(), endMs: z.number().optional() };

/** The tools of the agent, the CLI, the MCP server and the demo. Every word here is sent with every request. */
export const traceTools: readonly Tool<Session>[] = [
  traceTool(
    'getInsightDetails',
    'One insight in full, with its evidence. Give navigation (its number) if there are several.',
    { name: z.string(), navigation: z.number().int().min(0).optional() },
    (session, args) => insightDetails(session, args.name, args.navigation),
  ),
  traceTool(
    'getEventByKey',
    'One call, task, request, interaction, layout shift or user timing: its timing and causes.',
    { key },
    (session, args) => eventDetails(session, args.key),
  ),
  traceTool(
    'getMainThreadTrackSummary',
    'Top-down and bottom-up time, packages and third parties in a window (default: all). thread: another one, such as t2 or worker.',
    { ...window, thread: z.coerce.string().optional() },
    mainThreadSummary,
  ),
  traceTool(
    'getNetworkTrackSummary',
    'The requests in a window (default: all). filter: words in the URL, type or status.',
    { ...window, filter: z.string().optional() },
    networkSummary,
  ),
  traceTool(
    'getDetailedCallTree',
    'The call tree of an event, or what a merged or folded row hides.',
    { key },
    (session, args) => detailedCallTree(session, args.key),
  ),
  traceTool(
    'getFunctionCode',
    'The original source of the function with this key, with ms per line.',
    { key },
    (session, args) => functionCode(session, args.key),
  ),
  traceTool(
    'getResourceContent',
    'The text of a document, script, stylesheet or source file, from offset or from url:line:column.',
    { url: z.string(), offset: z.number().int().min(0).optional() },
    (session, args) => resourceContent(session, args.url, args.offset),
  ),
  traceTool(
    'findEvents',
    'Totals and keys of the functions, events, requests, user timings, tracks and animations whose name or file has all words of query.',
    { query: z.string(), ...window },
    findEvents,
  ),
];
