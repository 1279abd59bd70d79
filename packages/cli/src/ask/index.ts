import { createChat } from '@tracebrief/assistant/chat';
import { CliError } from '../errors.js';
import { loadSession } from '../load.js';
import { chooseModel, HOW_TO_SET_A_MODEL, type ModelOptions } from '../model.js';
import { type CommonOptions, type FocusOptions, focusOf } from '../options.js';
import { print, warn } from '../output.js';
import { printDiagnosis } from '../report/index.js';
import { converse } from './converse.js';
import { showTurn } from './turn.js';

export interface AskOptions extends CommonOptions, FocusOptions, ModelOptions {
  readonly contextTokens?: number;
  readonly maxSteps?: number;
}

export async function ask(path: string, question: string | undefined, options: AskOptions): Promise<void> {
  const chosen = await chooseModel(options);
  if (question?.trim() === '') throw new CliError('the question is empty');
  if (chosen && path === '-' && question === undefined) {
    throw new CliError('a chat reads its questions from stdin, so give the trace as a file');
  }
  const session = await loadSession(path, options);
  const focus = focusOf(options);
  if (!chosen) {
    warn(`no model is set; to get an answer, ${HOW_TO_SET_A_MODEL}`);
    // With a focus, the opening context says more about it than the diagnosis of the whole trace does.
    return focus.type === 'trace' ? printDiagnosis(session) : print(session.brief(focus));
  }

  const { contextTokens, maxSteps } = options;
  const chat = createChat(session, { ...chosen, focus, contextTokens, maxSteps });
  if (question === undefined) return converse(chat, chosen.model.id);
  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort());
  await showTurn(chat, question, interrupt.signal);
}
