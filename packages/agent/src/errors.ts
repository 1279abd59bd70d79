const SUMMARIES = {
  'rate-limit': 'The provider is limiting the request rate',
  quota: "The key's daily or billing quota is used up; try again later, or use another key or model",
  server: 'The provider had a server error',
  loading: 'The server is still loading the model',
  network: 'Cannot reach the provider',
  cors: 'The server is running, but sends no CORS headers that let this page call it',
  stalled: 'The model stopped responding',
  cut: 'The reply was cut off before its end',
  empty: 'The model sent an empty reply',
  blocked: 'The provider blocked the reply',
  length: "The reply was cut off at the model's output limit",
  'malformed-call': 'The model wrote a tool call that cannot be used',
  'unknown-finish': 'The model stopped for an unknown reason',
  auth: 'The provider refused the API key or credentials',
  model: 'The provider does not serve this model; it may be retired, so choose another',
  'no-tools': 'This model cannot call tools',
  overflow: "The conversation does not fit the model's context",
  sdk: "The provider's SDK is not installed",
  request: 'The provider refused the request',
};

export type ModelErrorKind = keyof typeof SUMMARIES;

/** A model call that failed. Its message is one line, fit to show to a user. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly kind: ModelErrorKind,
    detail = '',
    /** How long the provider asked us to wait. */
    readonly retryAfterMs?: number,
  ) {
    const line = detail.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    const short = line.length > 240 ? `${line.slice(0, 240)}…` : line.replace(/\.$/, '');
    super(`${SUMMARIES[kind]}${short && ` (${short})`}.`);
  }
}

/** What a provider's SDK threw, in terms that both share. */
export interface Failure {
  readonly status?: number;
  readonly message: string;
  /** The error's machine-readable names: its code, type, reason or quota ids. */
  readonly codes?: string;
  readonly retryAfterMs?: number;
}

const OVERFLOW =
  /exceed_context_size|context[_ ](?:length|size|window)|token count.{0,40}exceeds|prompt is too long/i;
const BAD_KEY =
  /api[_ ]key.{0,20}(?:invalid|not valid|expired)|default credentials|invalid_grant|invalid header value|ByteString/i;
const NO_MODEL = /model_not_found|model.{0,80}(?:not found|does not exist|no longer|decommissioned|retired)/i;
const NO_TOOLS =
  /(?:not|n't) support (?:tool|function)|(?:tools|tool use|(?:tool|function) calling) (?:is |are )?not (?:supported|enabled)|that support tool use|requires --(?:jinja|enable-auto-tool-choice)/i;
const SPENT = /per[ _-]?day|daily|insufficient_quota/i;

/** Whatever a request threw, as a `ModelError`. */
export function classify(
  thrown: unknown,
  toFailure: (thrown: unknown) => Failure,
  { model, apiKey }: { model: string; apiKey?: string },
): ModelError {
  // An SDK may wrap what our own fetch threw.
  const own = [thrown, (thrown as Error | undefined)?.cause].find((error) => error instanceof ModelError);
  if (own) return own;
  const missing = /^Cannot find (?:package|module) '([^']+)'/.exec(describeError(thrown));
  if (missing) return new ModelError('sdk', `npm install ${missing[1]}`);
  const failure = toFailure(thrown);
  const { status, codes = '', retryAfterMs } = failure;
  const message = apiKey ? failure.message.replaceAll(apiKey, '***') : failure.message;
  const said = `${codes} ${failure.message}`;
  const detail = status ? `HTTP ${status}: ${message}` : message;

  // Servers quote part of a wrong key, so their words are left out.
  if (status === 401 || BAD_KEY.test(said)) return new ModelError('auth', status ? `HTTP ${status}` : '');
  if (status === 403) return new ModelError('auth', detail);
  if (status === 402 || (status === 429 && SPENT.test(said)))
    return new ModelError('quota', `HTTP ${status}`);
  if (status === 429) {
    const wait = retryAfterMs === undefined ? '' : `, asked to wait ${Math.ceil(retryAfterMs / 1000)} s`;
    return new ModelError('rate-limit', `HTTP 429${wait}`, retryAfterMs);
  }
  if (OVERFLOW.test(said)) return new ModelError('overflow', detail);
  if (NO_TOOLS.test(said)) return new ModelError('no-tools', detail);
  if (status === 503 && /loading model/i.test(said)) return new ModelError('loading');
  if (NO_MODEL.test(said)) return new ModelError('model', model);
  if (status === 404)
    return new ModelError('request', `HTTP 404: check the base URL and the model "${model}"`);
  if (status && status < 500 && status !== 408) return new ModelError('request', detail);
  if (status) return new ModelError('server', detail, retryAfterMs);
  if (/terminated|JSON|parsing stream|network error/i.test(message)) return new ModelError('cut');
  return new ModelError(/fetch|connect|load failed/i.test(message) ? 'network' : 'request', message);
}

/** An error's message with those of its causes, where fetch keeps the reason. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause instanceof Error ? describeError(error.cause) : '';
  return cause ? `${error.message.replace(/\.$/, '')}: ${cause}` : error.message;
}
