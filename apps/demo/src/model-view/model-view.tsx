import { bytes } from '@tracebrief/assistant/internal';
import { ChevronRight } from 'lucide-react';
import { useEngine, useFocus, useWorkspaceState } from '../state/context.js';
import { focusTitle } from '../state/workspace.js';
import { count, percent } from '../ui/format.js';
import { Pending } from '../ui/pending.js';
import { SCROLLABLE } from '../ui/scrollable.js';
import type { Sent } from '../worker/model-view.js';
import { Formats } from './formats.js';
import { Reindexing } from './reindexing.js';
import './model-view.css';

interface SentProps {
  title: string;
  sent: Sent;
  open?: boolean;
  /** Starts scrolled to the end, which is where one focus differs from another. */
  fromEnd?: boolean;
}

function SentText({ title, sent, open, fromEnd }: SentProps) {
  return (
    <details className="sent" open={open}>
      <summary>
        <ChevronRight /> {title} <span className="muted">≈ {count(sent.tokens)} tokens</span>
      </summary>
      <div className="sent-text" {...SCROLLABLE} data-from-end={fromEnd}>
        <pre>{sent.text}</pre>
      </div>
    </details>
  );
}

function Sizes({ context }: { context: Sent }) {
  const raw = useWorkspaceState((state) => state.overview.bytes);
  const largest = Math.max(raw, context.bytes);
  const ratio = raw / context.bytes;
  return (
    <div className="sizes">
      <p className="figure">
        <b>≈ {count(context.tokens)}</b> tokens
      </p>
      {ratio >= 2 && (
        <p className="figure">
          <b>{count(ratio)}×</b> fewer bytes
        </p>
      )}
      <div className="bars">
        <div className="bar">
          Raw trace <i style={{ '--share': percent(raw, largest) }} /> <b>{bytes(raw)}</b>
        </div>
        <div className="bar" data-sent="true">
          Context <i style={{ '--share': percent(context.bytes, largest) }} /> <b>{bytes(context.bytes)}</b>
        </div>
      </div>
    </div>
  );
}

export function ModelViewPane() {
  const focus = useFocus();
  const title = useWorkspaceState(focusTitle);
  const { data, error } = useEngine((engine) => engine.modelView(focus), [focus]);
  if (!data) return <Pending error={error} />;
  const { context, prompt, tools, annotation, tree } = data;
  return (
    <div className="model-view">
      <section>
        <h2>
          The opening context <span className="muted">{title}</span>
        </h2>
        <p className="muted">
          A new chat sends this with your question, and tools fetch the rest. Tokens are estimates.
        </p>
        <Sizes context={context} />
        <div className="sent-list">
          <SentText key={context.text} title="Context" sent={context} open fromEnd={focus.type !== 'trace'} />
        </div>
      </section>
      {tree ? (
        <>
          <Formats tree={tree} />
          <Reindexing nodes={tree.nodes} />
        </>
      ) : (
        <p className="hint">
          Select a task or a function in the flame chart to compare six ways of writing its call tree.
        </p>
      )}
      <section>
        <h2>What else is sent</h2>
        <p className="muted">The prompt and the declarations go with every question.</p>
        <div className="sent-list">
          <SentText title="System prompt" sent={prompt} />
          <SentText title="Tool declarations" sent={tools} />
          {annotation && (
            <SentText title="For a label: the call tree, with no summary or tools" sent={annotation} />
          )}
        </div>
      </section>
    </div>
  );
}
