import type { APIError } from 'openai';
import { describeError, type Failure } from '../errors.js';

export function toFailure(thrown: unknown): Failure {
  const { status, error: body, code, type, headers } = thrown as Partial<APIError>;
  return {
    // An error in mid-stream has a body but no status; some servers put the status in its code.
    status: status ?? (body ? Number(code) || 500 : undefined),
    message: describeError(thrown).replace(/^\d{3} /, ''),
    codes: [code, type].join(' '),
    retryAfterMs: retryAfterMs(headers),
  };
}

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const exact = Number.parseFloat(headers?.get('retry-after-ms') ?? '');
  if (exact >= 0) return exact;
  const after = headers?.get('retry-after');
  if (!after) return undefined;
  const wait = Number(after) >= 0 ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
