import type { FileText } from '@tracebrief/analysis';
import { escapeLine } from '@tracebrief/serialize';
import type { Redactor } from '../redaction/index.js';
import type { Session } from '../types.js';

/** An inline source map holds the original sources, encoded so that no secret in them could be seen. */
const INLINE_MAP = /(?<=[#@] sourceMappingURL=data:)[^\s'"`]+/g;

/** One at the end of the file is cut. Any other is masked, so that the offsets after it hold. */
const withoutInlineMaps = (text: string) =>
  text.replace(INLINE_MAP, (map, at: number) =>
    text.length - at - map.length < 8 ? '…' : '*'.repeat(map.length),
  );

const redactedFiles = () => new Map<Redactor, Map<FileText, string>>();

/** A whole file, redacted before any of it is cut out, so that no cut can split a secret. Offsets hold. */
export function redactedText({ analysis, redactor }: Session, source: FileText): string {
  const byRedactor = analysis.memo(redactedFiles);
  const texts = byRedactor.get(redactor) ?? new Map<FileText, string>();
  byRedactor.set(redactor, texts);
  let text = texts.get(source);
  if (text === undefined) {
    const originals = analysis.code
      .texts()
      .filter(({ url }) => url === source.file)
      .flatMap((held) => held.originals());
    text = redactor.source(
      withoutInlineMaps(source.text),
      originals.map((original) => original.text),
    );
    texts.set(source, text);
  }
  return text;
}

/** One line of code as it is written, backslashes included, but for what could end the line or hide in it. */
export const codeLine = (line: string): string => line.trimEnd().replace(/[^\\\t]+/g, escapeLine);

/** What to do when a trace holds no text for a file. */
export const howToGetSource = ({ analysis }: Session): string =>
  analysis.trace.kind === 'page'
    ? 'To include source, use tracebrief record, or save from DevTools with resource content and source maps; or pass --source-maps DIR or --root DIR.'
    : 'A profile holds no source: pass --root DIR, the folder that has the files.';
