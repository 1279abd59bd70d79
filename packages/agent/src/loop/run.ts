import { ModelError } from '../errors.js';
import type { AgentEvent } from '../events.js';
import { type Message, type ModelMessage, messageText, type Usage, type UserMessage } from '../messages.js';
import type { Model } from '../model.js';
import { createRegistry } from '../tools/registry.js';
import type { Tool } from '../tools/tool.js';
import { callModel, type Patience } from './call-model.js';
import { callTools } from './call-tools.js';
import { compact } from './compact.js';

export interface Limits extends Patience {
  /** Rounds of tool calls before the model must answer. Default 8. */
  readonly maxSteps?: number;
  /** The history is compacted before a request would pass this. Default: the model's, or 32,000. */
  readonly contextTokens?: number;
}

export interface Run<Context> extends Limits {
  readonly model: Model;
  readonly system?: string;
  readonly question: string | Pick<UserMessage, 'text' | 'context'>;
  /** The `messages` of the last run's `done` event. */
  readonly history?: readonly Message[];
  readonly tools?: readonly Tool<Context>[];
  /** Handed to every tool. */
  readonly context?: Context;
  /** What a compacted history must still hold. */
  readonly keep?: () => string;
  /** An estimate is enough: the provider's counts correct it. */
  readonly countTokens?: (text: string) => number;
  readonly signal?: AbortSignal;
  /** Called when `signal` stops the run, with a history that holds the question and the work so far. */
  readonly onStop?: (messages: readonly Message[]) => void;
}

/** The rest of the context is for the reply. */
const PROMPT_SHARE = 0.85;
const TOKENS_PER_MESSAGE = 8;
const LAST_STEP =
  '\n\nNo more tool calls are allowed. Answer now from what you have, and say what is unchecked.';
const NO_TOOLS = '\nYou have no tools here. Answer from the context alone, and say what it cannot tell.';
const STOPPED = '[The user stopped this answer here.]';

/**
 * Answers one question, calling tools as the model asks. The last event is `done`. A failure throws a
 * `ModelError` and an abort throws the signal's reason; either way `history` is still good for the next run.
 */
export async function* runAgent<Context>(run: Run<Context>): AsyncGenerator<AgentEvent, void> {
  const { model, question, maxSteps = 8, signal = new AbortController().signal } = run;
  const { countTokens = (text) => Math.ceil(text.length / 3) } = run;
  const registry = createRegistry(run.tools ?? []);
  let { system = '' } = run;
  let tools = registry.declarations;
  const countFixed = () => countTokens(system) + countTokens(JSON.stringify(tools));
  let fixedTokens = countFixed();
  /** The text of the step in progress, which is not in `messages` yet. */
  let written = '';
  let promptLimit = (run.contextTokens ?? model.contextTokens ?? 32_000) * PROMPT_SHARE;
  let messages: readonly Message[] = [
    ...(run.history ?? []),
    { role: 'user', ...(typeof question === 'string' ? { text: question } : question) },
  ];

  const tokensOf = (message: Message) => countTokens(messageText(message)) + TOKENS_PER_MESSAGE;
  const estimate = () => messages.reduce((sum, message) => sum + tokensOf(message), fixedTokens);
  /** The estimate, raised to the provider's count wherever that was higher. */
  const promptTokens = () =>
    messages.reduce((sum, message) => {
      const counted = message.role === 'model' ? (message.usage?.input ?? 0) : 0;
      return Math.max(sum, counted) + tokensOf(message);
    }, fixedTokens);

  /** Returns whether the history got smaller. */
  function* fitHistory(): Generator<AgentEvent, boolean> {
    const tokensBefore = promptTokens();
    if (tokensBefore <= promptLimit || messages.length === 1) return false;
    const maxTokens = (promptLimit * estimate()) / tokensBefore - fixedTokens - TOKENS_PER_MESSAGE;
    messages = [compact(messages, { keep: run.keep?.() ?? '', maxTokens, countTokens })];
    yield { type: 'compacted', tokensBefore, tokensAfter: promptTokens() };
    return true;
  }

  /** Returns whether the next request will differ in a way that avoids the error. */
  function* adaptTo(error: ModelError): Generator<AgentEvent, boolean> {
    if (error.kind === 'no-tools' && tools.length > 0) {
      tools = [];
      system += NO_TOOLS;
      fixedTokens = countFixed();
      yield { type: 'warning', message: `${error.message} It answers from the opening context alone.` };
      return true;
    }
    if (error.kind !== 'overflow') return false;
    // The real context is smaller than the budget. A history of one message cannot shrink again.
    promptLimit = Math.min(promptLimit, promptTokens()) * 0.6;
    if (!(yield* fitHistory())) return false;
    yield { type: 'retry', error, waitMs: 0 };
    return true;
  }

  async function* nextReply(allowCalls: boolean): AsyncGenerator<AgentEvent, ModelMessage> {
    yield* fitHistory();
    for (;;) {
      try {
        return yield* callModel(model, { system, messages, tools, allowCalls, signal }, run);
      } catch (error) {
        if (!(error instanceof ModelError && (yield* adaptTo(error)))) throw error;
      }
    }
  }

  async function* steps(): AsyncGenerator<AgentEvent, void> {
    let total: Usage = { input: 0, output: 0, cached: 0 };
    let warned = false;
    for (let step = 0; ; step++) {
      const reply = yield* nextReply(step < maxSteps);
      const input = estimate();
      const usage = reply.usage ?? { input, output: tokensOf(reply), cached: 0, estimated: true };
      total = addUsage(total, usage);
      yield { type: 'usage', text: reply.text, usage, modelVersion: reply.modelVersion };
      if (!warned && input > 2000 && usage.input < input / 2) {
        warned = true;
        yield { type: 'warning', message: droppedPrompt(usage.input, input) };
      }

      if (reply.calls.length === 0) {
        const lostTools = tools !== registry.declarations;
        const reason = lostTools ? 'no-tools' : step < maxSteps ? 'answer' : 'max-steps';
        const history = [...messages, reply];
        yield {
          type: 'done',
          text: reply.text,
          reason,
          messages: history,
          usage: total,
          modelCalls: step + 1,
        };
        return;
      }
      const context = run.context as Context;
      const replies = yield* callTools(reply.calls, messages, { registry, context, countTokens, signal });
      // Gemini refuses text after a turn's function responses, so the notice goes inside the last one.
      const last = replies.length - 1;
      if (step + 1 === maxSteps) replies[last] = { ...replies[last], text: replies[last].text + LAST_STEP };
      // Together, so that a stopped run leaves no call unanswered.
      messages = [...messages, reply, { role: 'tool', replies }];
      written = '';
    }
  }

  let isDone = false;
  try {
    for await (const event of steps()) {
      if (event.type === 'text') written += event.text;
      else if (event.type === 'retry') written = '';
      isDone = event.type === 'done';
      yield event;
    }
  } finally {
    if (signal.aborted && !isDone)
      run.onStop?.([...messages, { role: 'model', text: `${written}\n${STOPPED}`.trim(), calls: [] }]);
  }
}

function addUsage(a: Usage, b: Usage): Usage {
  const sum = { input: a.input + b.input, output: a.output + b.output, cached: a.cached + b.cached };
  return a.estimated || b.estimated ? { ...sum, estimated: true } : sum;
}

const droppedPrompt = (read: number, sent: number) =>
  `The server read ${read} of about ${sent} prompt tokens, so it may have dropped the oldest messages. ` +
  'Raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH) or lower the context budget.';
