import { analyze } from '@tracebrief/analysis';
import { safeTokenCount } from '@tracebrief/serialize';
import type { Trace } from '@tracebrief/trace';
import { factsOf } from './facts.js';
import { openingContext } from './focus.js';
import { createRedactor, noRedaction } from './redaction/index.js';
import { writeReply } from './reply.js';
import type { Session, SessionOptions } from './types.js';

export const DEFAULT_MAX_TOKENS = 1200;

type Settings = Pick<Session, 'analysis' | 'redactor' | 'format' | 'maxTokens' | 'countTokens'>;

function* urlsOf({ page, sources }: Trace): Iterable<string> {
  for (const request of page.requests) {
    for (const { url } of request.redirects) yield url;
    yield request.url;
  }
  for (const { url } of [...page.navigations, ...sources.scripts]) yield url;
}

function createSession(settings: Settings): Session {
  const legends = new Set<string>();
  const session: Session = {
    ...settings,
    legends,
    brief: (focus = { type: 'trace' }) => session.reply(...openingContext(session, focus)),
    facts: () => factsOf(session),
    reply: (...parts) => writeReply(session, parts, legends),
    fork: ({ format = settings.format, maxTokens = settings.maxTokens } = {}) =>
      createSession({ ...settings, format, maxTokens }),
  };
  return session;
}

/** Starts a conversation about a trace. Nothing is analysed until a reply needs it. */
export async function openSession(trace: Trace, options: SessionOptions = {}): Promise<Session> {
  const { format = 'outline', maxTokens = DEFAULT_MAX_TOKENS, countTokens = safeTokenCount } = options;
  const analysis = await analyze(trace, { files: options.files });
  const redactor = options.redact === false ? noRedaction : createRedactor(() => urlsOf(trace));
  return createSession({ analysis, redactor, format, maxTokens, countTokens });
}
