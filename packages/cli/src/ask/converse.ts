import { createInterface } from 'node:readline';
import type { Chat, ChatFocus } from '@tracebrief/assistant/chat';
import { CliError, reportFailure } from '../errors.js';
import { note, showTurn } from './turn.js';

const HELP = 'Change the focus with /task KEY, /request KEY_OR_URL, /insight NAME or /trace. /exit leaves.';

/** Answers each line of stdin in turn. A failed turn is reported and the chat goes on. */
export async function converse(chat: Chat, modelId: string): Promise<void> {
  const { stdin, stderr } = process;
  const lines = createInterface({ input: stdin, output: stdin.isTTY ? stderr : undefined, prompt: '> ' });
  let turn: AbortController | undefined;
  let closed = false;
  const interrupt = () => (turn ? turn.abort() : lines.close());
  const prompt = () => stdin.isTTY && !closed && lines.prompt();
  // On a terminal readline takes Ctrl-C as a key, and the process gets no signal.
  lines.on('SIGINT', interrupt).on('close', () => (closed = true));
  process.on('SIGINT', interrupt);

  if (stdin.isTTY) {
    note(`Chatting with ${modelId}, which is sent redacted excerpts of the trace. Ctrl-C stops an answer.`);
    note(HELP);
  }
  prompt();
  for await (const input of lines) {
    const line = input.trim();
    // A question may start with a path, such as /api/cart, so only a single word is a command.
    const [, command, argument = ''] = /^\/([a-z]+)(?:\s+(.*))?$/.exec(line) ?? [];
    if (command === 'exit' || command === 'quit') break;
    turn = new AbortController();
    try {
      if (command) runCommand(chat, command, argument);
      else if (line) await showTurn(chat, line, turn.signal);
    } catch (error) {
      reportFailure(error);
      // A person has seen the failure and carried on; a script learns of it from the exit code.
      if (stdin.isTTY) process.exitCode = 0;
    }
    turn = undefined;
    prompt();
  }
  // Ctrl-C and Ctrl-D leave the cursor on the prompt's line.
  if (stdin.isTTY && closed) note('');
  lines.close();
  process.off('SIGINT', interrupt);
  stdin.destroy();
}

function runCommand(chat: Chat, command: string, argument: string): void {
  if (command === 'help') {
    note(HELP);
    return;
  }
  chat.setFocus(parseFocus(command, argument));
  note(`Focus: ${command} ${argument}`.trim());
}

function parseFocus(type: string, argument: string): ChatFocus {
  if (type === 'trace') return { type };
  if (argument && type === 'insight') return { type, name: argument };
  if (argument && (type === 'task' || type === 'request')) return { type, key: argument };
  throw new CliError(HELP);
}
