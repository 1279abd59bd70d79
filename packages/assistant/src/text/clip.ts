/** Cuts the middle out of long text: both ends of a name or a URL tell it from others. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const tail = Math.floor(maxLength / 3);
  const head = text.slice(0, maxLength - tail - 1).replace(/\p{Cs}$/u, '');
  return `${head}…${text.slice(text.length - tail).replace(/^\p{Cs}/u, '')}`;
}
