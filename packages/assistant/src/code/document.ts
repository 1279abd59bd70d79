// This loads the HTML parser. Replies reach it with `import()`, so that only a document pays for that.
import { documentSecrets } from '../redaction/markup.js';
import { hide, type Span } from '../redaction/spans.js';
import type { Session } from '../types.js';
import { withoutInlineMaps } from './redacted-text.js';

/** A document as its markup and code. `mask` writes what stands for the rest. */
export function redactedDocument(
  { redactor }: Session,
  html: string,
  mask: (hidden: string, span: Span) => string,
): string {
  const text = withoutInlineMaps(html);
  return hide(text, documentSecrets(text, redactor), mask);
}
