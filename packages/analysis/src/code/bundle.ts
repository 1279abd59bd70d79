import type { Bundle } from './model.js';
import type { ServedScript } from './scripts.js';

export function bundleOf(script: ServedScript): Bundle | undefined {
  const files = script.listedFiles();
  if (files.length === 0) return undefined;
  function sizeOf(file: string): number {
    const map = script.map();
    let size = 0;
    for (const source of map?.sources.filter((source) => source.file === file) ?? []) {
      map?.eachSpan(source, (line, start, end) => {
        // The map does not say where a line ends. Without the text, its last span is left out.
        size += Math.max(0, (end ?? script.text()?.line(line).length ?? start) - start);
      });
    }
    return size;
  }
  return { files, sizeOf };
}
