import type { ServerContext } from '@modelcontextprotocol/server';
import type { Session } from '@tracebrief/assistant';
import type { Workspace } from './workspace.js';

const HEARTBEAT_MS = 5000;

/** What a tool is given for one call. */
export interface Call {
  readonly workspace: Workspace;
  /** Tells the client what a slow tool is doing. */
  report(message: string): void;
}

/** A session whose replies stay within the budget with `heading` before them. */
export const leavingRoomFor = (heading: string, session: Session): Session =>
  session.fork({ maxTokens: Math.max(1, session.maxTokens - session.countTokens(heading)) });

/**
 * Runs `work` with a function that sends progress, if the client asked for that. The last message is repeated,
 * since some clients wait only for as long as progress keeps coming.
 */
export async function withProgress<T>(
  { _meta, notify }: ServerContext['mcpReq'],
  work: (report: Call['report']) => Promise<T>,
): Promise<T> {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  let heartbeat: NodeJS.Timeout | undefined;
  function report(message: string): void {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    notify({ method: 'notifications/progress', params }).catch(() => {});
    clearTimeout(heartbeat);
    heartbeat = setTimeout(report, HEARTBEAT_MS, message);
  }
  return work(report).finally(() => clearTimeout(heartbeat));
}
