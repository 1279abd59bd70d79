import { ChevronRight, CircleAlert, RotateCw, SearchCheck, TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { useWorkspace } from '../state/context.js';
import { answerOf, type Part, type ToolPart, type Turn } from '../state/turn.js';
import { CitedText } from '../ui/citations.js';
import { CopyButton } from '../ui/copy-button.js';
import { count } from '../ui/format.js';
import { Spinner } from '../ui/pending.js';
import { SCROLLABLE } from '../ui/scrollable.js';
import { FocusChip } from './focus-chip.js';
import { ModelMarkdown } from './markdown.js';

/** The values alone, since the tool's name says what they are. */
const argumentsOf = (args: unknown) =>
  (args instanceof Object ? Object.values(args) : [args])
    .map((value) => (typeof value === 'string' ? value : JSON.stringify(value)))
    .join(', ');

function ToolCall({ part: { call, reply }, isRunning }: { part: ToolPart; isRunning: boolean }) {
  return (
    <details className="tool" data-tone={reply?.isError ? 'poor' : undefined}>
      <summary>
        {!reply && isRunning ? <Spinner /> : <ChevronRight />}
        <code>
          {call.name} <span className="muted">{argumentsOf(call.args)}</span>
        </code>{' '}
        {reply && (
          <span className="tool-cost">
            {reply.isError && 'error, '}≈ {count(reply.tokens)} tokens
          </span>
        )}
      </summary>
      <pre {...SCROLLABLE}>
        <span className="muted">{JSON.stringify(call.args)}</span>
        {'\n'}
        <CitedText text={reply?.text ?? ''} />
      </pre>
    </details>
  );
}

function PartView({ part, isRunning }: { part: Part; isRunning: boolean }) {
  if (part.type === 'tool') return <ToolCall part={part} isRunning={isRunning} />;
  if (part.type === 'note') return <p className="turn-note">{part.text}</p>;
  return <ModelMarkdown text={part.text} claims={part.claims} />;
}

function Footer({ turn }: { turn: Turn }) {
  const { parts, usage } = turn;
  const claims = parts.flatMap((part) => (part.type === 'text' ? (part.claims ?? []) : []));
  const missing = claims.filter(({ found }) => !found).length;
  return (
    <footer className="turn-checks">
      <div>
        {claims.length > 0 && (
          <p
            data-tone={missing > 0 ? 'needs improvement' : 'good'}
            title="Keys and figures are looked up in what the model was shown. Its reasoning is not checked."
          >
            {missing > 0 ? <TriangleAlert /> : <SearchCheck />}
            {missing || claims.length} of {claims.length} {missing > 0 && 'not '}found in the trace
          </p>
        )}
        {usage && (
          <p>
            {usage.estimated && '≈ '}
            {count(usage.input)} tokens in{usage.cached > 0 && ` (${count(usage.cached)} cached)`},{' '}
            {count(usage.output)} out
          </p>
        )}
      </div>
      {answerOf(turn) && <CopyButton label="Copy the answer" text={() => answerOf(turn)} />}
    </footer>
  );
}

export const TurnView = memo(({ turn, isLast }: { turn: Turn; isLast: boolean }) => {
  const { chat } = useWorkspace();
  const { question, focus, about, status, parts, error, forgotten } = turn;
  const isRunning = status === 'running';
  return (
    <article className="turn">
      <div className="question">
        <FocusChip focus={focus} title={about} />
        <p>{question}</p>
      </div>
      {parts.map((part, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: parts only change at the end
        <PartView key={at} part={part} isRunning={isRunning} />
      ))}
      {isRunning && (
        <p className="turn-note">
          <Spinner /> {parts.at(-1)?.type === 'text' ? 'Answering…' : 'Waiting for the model…'}
        </p>
      )}
      {status === 'stopped' && <p className="turn-note">Stopped. Say “go on” for the rest.</p>}
      {error && (
        <div className="notice" data-tone="poor" role="alert">
          <CircleAlert />
          <p>{error}</p>
        </div>
      )}
      {isLast && status === 'failed' && (
        <button type="button" className="button" onClick={() => chat.ask(turn)}>
          <RotateCw /> Ask again
        </button>
      )}
      {(status === 'answered' || status === 'stopped') && <Footer turn={turn} />}
      {forgotten && <p className="turn-break">{forgotten}: a new chat starts here</p>}
    </article>
  );
});
