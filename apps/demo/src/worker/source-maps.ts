import { baseName, type LocalFiles } from '@tracebrief/analysis';

/** Source maps that the user picked. A browser gives no paths, so they are matched by file name. */
export function droppedMaps() {
  const texts = new Map<string, string>();
  const used = new Set<string>();
  const files: LocalFiles = {
    sourceMap({ url, sourceMapUrl }) {
      const name = sourceMapUrl ? baseName(sourceMapUrl) : `${baseName(url)}.map`;
      if (texts.has(name)) used.add(name);
      return texts.get(name);
    },
    source: () => undefined,
  };
  return {
    ...files,
    wasUsed: (name: string) => used.has(name),
    async add(picked: readonly File[]) {
      for (const file of picked) texts.set(file.name, await file.text());
    },
  };
}
