import { ModelError, type ModelErrorKind } from '../errors.js';
import type { AgentEvent } from '../events.js';
import type { ModelMessage } from '../messages.js';
import type { Model, ModelRequest } from '../model.js';
import { unlessAborted } from './abort.js';

export interface Patience {
  /** How long a model may stay silent. Default 90,000. */
  readonly idleTimeoutMs?: number;
  /** The first wait between attempts, which then doubles. Default 1,000. */
  readonly backoffMs?: number;
}

/** Attempts in all for each fault that may pass. They are few because a free key has 20 calls a day. */
const ATTEMPTS: Partial<Record<ModelErrorKind, number>> = {
  'rate-limit': 4,
  server: 4,
  loading: 40,
  cut: 3,
  empty: 3,
  'malformed-call': 3,
  network: 2,
  stalled: 2,
};
const LONGEST_WAIT_MS = 120_000;

/** The wait after an attempt, as a multiple of the first. */
function backoff(kind: ModelErrorKind, attempt: number): number {
  const doubled = 2 ** (attempt - 1);
  // A rate limit that names no wait is by the minute, so the waits must add up to about one.
  if (kind === 'rate-limit') return doubled * 8;
  // A large model loads for minutes, and asking its server costs nothing.
  return kind === 'loading' ? Math.min(doubled, 8) : doubled;
}

/** One usable reply from the model, after as many attempts as its faults deserve. */
export async function* callModel(
  model: Model,
  request: ModelRequest,
  { idleTimeoutMs = 90_000, backoffMs = 1000 }: Patience,
): AsyncGenerator<AgentEvent, ModelMessage> {
  for (let attempt = 1; ; attempt++) {
    request.signal.throwIfAborted();
    try {
      const reply = yield* streamOnce(model, request, idleTimeoutMs);
      if (reply.calls.length > 0 && !request.allowCalls) {
        throw new ModelError('malformed-call', 'it was asked to answer without tools');
      }
      if (reply.calls.length === 0 && !reply.text.trim()) throw new ModelError('empty');
      return reply;
    } catch (error) {
      // The SDKs report an abort as a fault, or not at all.
      request.signal.throwIfAborted();
      if (!(error instanceof ModelError) || attempt >= (ATTEMPTS[error.kind] ?? 1)) throw error;
      const waitMs = error.retryAfterMs ?? backoffMs * backoff(error.kind, attempt);
      if (waitMs > LONGEST_WAIT_MS) throw error;
      yield { type: 'retry', error, waitMs };
      await sleep(waitMs, request.signal);
    }
  }
}

async function* streamOnce(
  model: Model,
  request: ModelRequest,
  idleTimeoutMs: number,
): AsyncGenerator<AgentEvent, ModelMessage> {
  const attempt = new AbortController();
  const signal = AbortSignal.any([request.signal, attempt.signal]);
  const stall = () => attempt.abort(new ModelError('stalled', `nothing for ${idleTimeoutMs / 1000} s`));
  const stream = model.stream({ ...request, signal });
  try {
    for (;;) {
      const timer = setTimeout(stall, idleTimeoutMs);
      const next = await unlessAborted(stream.next(), signal).finally(() => clearTimeout(timer));
      if (next.done) return next.value;
      if (next.value) yield { type: 'text', text: next.value };
    }
  } finally {
    // Leaving a stream does not close its connection.
    attempt.abort();
  }
}

async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const elapsed = new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
  });
  await unlessAborted(elapsed, signal).finally(() => clearTimeout(timer));
}
