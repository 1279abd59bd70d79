import { styleText } from 'node:util';
import { ModelError } from '@tracebrief/agent';
import type { Answer, Chat, Claim } from '@tracebrief/assistant/chat';
import { CliError, EXIT } from '../errors.js';
import { print, printable, warn } from '../output.js';

const STEP_LENGTH = 160;

/** One line of progress, on stderr. */
export function note(text: string): void {
  const line = printable(text.replace(/\s/g, ' '));
  const { stderr } = process;
  stderr.write(`${stderr.isTTY && stderr.hasColors() ? styleText('dim', line, { stream: stderr }) : line}\n`);
}

/** Streams the answer to stdout, and the steps and token use to stderr. A failure or an abort means exit 3. */
export async function showTurn(chat: Chat, question: string, signal: AbortSignal): Promise<void> {
  /** The text of the model call in progress. */
  let streamed = '';
  const claims: Claim[] = [];
  let modelVersion: string | undefined;
  const endReply = (remark?: string) => {
    if (streamed && !streamed.endsWith('\n')) print('');
    // What has been streamed cannot be taken back, so a reader of stdout alone must be told.
    if (streamed && remark) print(remark);
    streamed = '';
  };

  try {
    for await (const event of chat.ask(question, { signal })) {
      switch (event.type) {
        case 'text':
          process.stdout.write(printable(event.text.replaceAll('\r', '')));
          streamed += event.text;
          break;
        case 'usage':
          endReply();
          claims.push(...event.claims);
          modelVersion = event.modelVersion;
          break;
        case 'tool-result': {
          const call = `${event.call.name} ${JSON.stringify(event.call.args)}`.slice(0, STEP_LENGTH);
          const outcome = event.repeated ? 'repeated' : `about ${event.tokens} tokens`;
          note(`→ ${call}: ${event.result.isError ? event.result.text.slice(0, STEP_LENGTH) : outcome}`);
          break;
        }
        case 'retry':
          claims.push(...chat.check(streamed));
          endReply('[incomplete; starting again]');
          note(`${event.error.message} Trying again in ${Math.ceil(event.waitMs / 1000)} s.`);
          break;
        case 'compacted':
          note(`History compacted from about ${event.tokensBefore} to ${event.tokensAfter} tokens.`);
          break;
        case 'warning':
          warn(event.message);
          break;
        case 'done':
          showUnfound(claims);
          showClose(event, claims, modelVersion);
      }
    }
  } catch (error) {
    claims.push(...chat.check(streamed));
    endReply('[incomplete]');
    showUnfound(claims);
    if (signal.aborted) throw new CliError('Interrupted before the answer was complete.', EXIT.serviceFailed);
    throw error instanceof ModelError ? new CliError(error.message, EXIT.serviceFailed) : error;
  }
}

function showUnfound(claims: readonly Claim[]): void {
  const unfound = claims
    .filter(({ found }) => !found)
    .map(({ type, text }) => (type === 'key' ? `[${text}]` : text));
  if (unfound.length > 0) print(`\nNot found in the trace: ${[...new Set(unfound)].join(', ')}`);
}

function showClose(
  { usage, modelCalls, reason }: Answer,
  claims: readonly Claim[],
  modelVersion?: string,
): void {
  if (reason === 'max-steps') note('The model reached --max-steps and answered with what it had.');

  const cached = usage.cached > 0 ? ` (${usage.cached} cached)` : '';
  const parts = [
    `${usage.estimated ? 'about ' : ''}${usage.input} tokens in${cached}, ${usage.output} out`,
    `${modelCalls} model call${modelCalls === 1 ? '' : 's'}`,
    claims.length > 0 &&
      `${claims.filter(({ found }) => found).length} of ${claims.length} keys and figures found in the trace`,
    modelVersion,
  ];
  note(parts.filter(Boolean).join(' · '));
}
