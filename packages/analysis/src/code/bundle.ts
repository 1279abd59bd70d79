import { lazy } from '@tracebrief/trace';
import type { Bundle } from './model.js';
import type { ServedScript } from './scripts.js';

export function bundleOf(script: ServedScript): Bundle | undefined {
  const map = script.map();
  if (!map) return undefined;
  const sizes = lazy(() => {
    const byFile = new Map<string, number>();
    map.eachSpan(({ file }, line, start, end) => {
      // The map does not say where a line ends. Without the text, its last span is left out.
      const length = (end ?? script.text()?.line(line).length ?? start) - start;
      byFile.set(file, (byFile.get(file) ?? 0) + Math.max(0, length));
    });
    return byFile;
  });
  return { files: map.sources.map(({ file }) => file), sizes };
}
