import { type Claim, citationsIn } from '@tracebrief/assistant/chat';
import { Fragment } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Citation } from '../ui/citations.js';
import { highlightedLines } from '../ui/code.js';
import { Fallback } from '../ui/fallback.js';
import { markClaims } from './mark-claims.js';

const SCRIPT = /^language-([jt]sx?|javascript|typescript)$/;

/** Anything else, a relative link included, becomes plain text. */
const webUrlOnly = (url: string) => (/^https?:\/\//i.test(url) && URL.canParse(url) ? url : undefined);

const COMPONENTS: Components = {
  // Loading an image would send its URL, which a hostile trace could talk a model into filling with data.
  img: ({ alt }) => <span className="muted">[image{alt && `: ${alt}`}]</span>,
  a: ({ href, children }) =>
    href ? (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  data: ({ value }) => <Citation eventKey={String(value)} />,
  mark: ({ children }) => <mark title="Not found in the trace">{children}</mark>,
  code: ({ className = '', children }) => (
    <code>
      {SCRIPT.test(className) && typeof children === 'string'
        ? highlightedLines(children.trimEnd()).map((line, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
            <Fragment key={at}>
              {line}
              {'\n'}
            </Fragment>
          ))
        : children}
    </code>
  ),
};

/** Until an answer has been checked, its keys are links and nothing is marked. */
const uncheckedClaims = (text: string): Claim[] =>
  citationsIn(text).map((citation) => ({ ...citation, type: 'key', found: true }));

/** A model's Markdown. react-markdown builds elements, never HTML, and shows raw HTML as text. */
export function ModelMarkdown({
  text,
  claims = uncheckedClaims(text),
}: {
  text: string;
  claims?: readonly Claim[];
}) {
  return (
    <div className="markdown">
      {/* Nesting thousands deep overflows the parser's stack. */}
      <Fallback instead={text}>
        <Markdown
          remarkPlugins={[remarkGfm, [markClaims, claims]]}
          components={COMPONENTS}
          urlTransform={webUrlOnly}
        >
          {text}
        </Markdown>
      </Fallback>
    </div>
  );
}
