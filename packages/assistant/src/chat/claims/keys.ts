const KEY = /\b(?:(?:t\d+)?e\d[a-z\d]*(?:\.\d+)*|[risu]\d+)\b/g;
/** Brackets that follow a name are an index in code. */
const CITATION = /(?<!\w)\[[\w.,; `]+\]/g;

export const keysIn = (text: string): string[] => text.match(KEY) ?? [];

/** The keys that a text cites in brackets, such as `[e7kq]` or `[r1, r2]`. */
export function citationsIn(text: string): { text: string; start: number; end: number }[] {
  return [...text.matchAll(CITATION)].flatMap((citation) =>
    Array.from(citation[0].matchAll(KEY), ({ index, 0: key }) => {
      const start = citation.index + index;
      return { text: key, start, end: start + key.length };
    }),
  );
}
