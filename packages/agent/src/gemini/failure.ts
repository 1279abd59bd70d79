import { z } from 'zod';
import { describeError, type Failure } from '../errors.js';

const Detail = z.object({
  reason: z.string().optional(),
  retryDelay: z.string().optional(),
  violations: z.array(z.object({ quotaId: z.string().optional() })).optional(),
});
const Body = z.object({ error: z.object({ message: z.string(), details: z.array(Detail).catch([]) }) });

export function toFailure(error: unknown): Failure {
  const text = describeError(error);
  if (!(error instanceof Error && 'status' in error && typeof error.status === 'number')) {
    return { message: text };
  }
  const { message, details } = parseBody(text) ?? { message: text, details: [] };
  const delay =
    details.find((detail) => detail.retryDelay)?.retryDelay ?? /retry in ([\d.]+)s/.exec(message)?.[1];
  const quotas = details.flatMap((detail) => detail.violations ?? []).map((violation) => violation.quotaId);
  return {
    status: error.status,
    message,
    codes: [...details.map((detail) => detail.reason), ...quotas].join(' '),
    retryAfterMs: delay ? Math.ceil(Number.parseFloat(delay) * 1000) : undefined,
  };
}

/** The SDK puts the response body in the message, after a prefix if the error came in mid-stream. */
function parseBody(text: string) {
  try {
    return Body.parse(JSON.parse(text.slice(text.indexOf('{')))).error;
  } catch {
    return undefined;
  }
}
