import type { Bundle } from './model.js';
import type { ServedScript } from './scripts.js';
import type { OriginalSource, SourceMap } from './source-map.js';

function sizesOf(script: ServedScript, map: SourceMap): Map<string, number> {
  const sizes = new Map<string, number>();
  let [openLine, openColumn] = [0, 0];
  let open: OriginalSource | undefined;
  const advance = (line: number, column: number, source: OriginalSource | undefined) => {
    if (source === open && line === openLine) return;
    if (open) {
      // A line's last mapping runs to its end, which only the script's text can tell.
      const end =
        line === openLine ? column : (script.text()?.line(script.startLine + openLine).length ?? lastColumn);
      sizes.set(open.file, (sizes.get(open.file) ?? 0) + Math.max(0, end - openColumn));
    }
    [openLine, openColumn, open] = [line, column, source];
  };
  let lastColumn = 0;
  map.forEach((line, column, source) => {
    advance(line, column, source);
    lastColumn = column;
  });
  advance(-1, 0, undefined);
  return sizes;
}

export function bundleOf(script: ServedScript): Bundle | undefined {
  const map = script.map();
  return map && { files: map.sources.map(({ file }) => file), sizes: () => sizesOf(script, map) };
}
