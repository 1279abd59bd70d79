import { analyze, workThreads } from '@tracebrief/analysis';
import { safeTokenCount } from '@tracebrief/serialize';
import { type Trace, TraceError } from '@tracebrief/trace';
import { factsOf } from './facts.js';
import { openingContext } from './focus.js';
import { createRedactor, noRedaction } from './redaction/index.js';
import { writeReply } from './reply.js';
import type { Session, SessionOptions } from './types.js';

export const DEFAULT_MAX_TOKENS = 1200;

type Settings = Pick<Session, 'analysis' | 'format' | 'maxTokens' | 'countTokens'> & { redact: boolean };

function createSession({ redact: isRedacted, ...settings }: Settings): Session {
  const legends = new Set<string>();
  const session: Session = {
    ...settings,
    redactor: isRedacted ? settings.analysis.memo(createRedactor) : noRedaction,
    legends,
    brief: (focus = { type: 'trace' }) => session.reply(...openingContext(session, focus)),
    facts: () => factsOf(session.analysis, session.redactor),
    reply: (...parts) => writeReply(session, parts, legends),
    fork: ({ format = settings.format, maxTokens = settings.maxTokens, redact = isRedacted } = {}) =>
      createSession({ ...settings, format, maxTokens, redact }),
  };
  return session;
}

function buildTables(trace: Trace): void {
  try {
    void [trace.page.navigations, trace.page.userTimings, workThreads(trace).map(({ slices }) => slices)];
  } catch (error) {
    // One thread past a limit must not cost the user the others. The reply that needs it says so.
    if (!(error instanceof TraceError)) throw error;
  }
}

/** Starts a conversation about a trace. */
export async function openSession(trace: Trace, options: SessionOptions = {}): Promise<Session> {
  const { format = 'outline', maxTokens = DEFAULT_MAX_TOKENS, countTokens = safeTokenCount } = options;
  if (!options.lazy) buildTables(trace);
  const analysis = await analyze(trace, options);
  return createSession({ analysis, redact: options.redact !== false, format, maxTokens, countTokens });
}
