const OPEN = '<think>';
const CLOSE = '</think>';

/** The text of a delta. Mistral's reasoning models send an array of parts, with their thinking among them. */
export function contentText(
  content: string | readonly { type?: string; text?: string }[] | null = '',
): string {
  if (typeof content === 'string') return content;
  return (content ?? []).map((part) => (part.type === 'text' ? (part.text ?? '') : '')).join('');
}

/** A whole reply without the thinking that local models put first. Some templates write the opening tag for them. */
export function withoutThinking(content: string): string {
  const end = content.indexOf(CLOSE);
  const isOpened = content.trimStart().startsWith(OPEN);
  if (end < 0) return isOpened ? '' : content;
  const isQuoted = !isOpened && (content.slice(0, end).includes(OPEN) || content[end - 1] === '`');
  return isQuoted ? content : content.slice(end + CLOSE.length).trimStart();
}

/** What may be shown of a reply that is still arriving. It only ever grows. */
export function shownSoFar(content: string): string {
  const start = content.trimStart();
  if (OPEN.startsWith(start)) return '';
  return start.startsWith(OPEN) ? withoutThinking(content) : content;
}
