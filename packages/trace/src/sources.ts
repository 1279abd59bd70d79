import type { TypeIndex } from './events/index-by-type.js';
import type { EventStore } from './events/store.js';
import type { RawJson } from './json/raw.js';
import { lazy } from './lazy.js';
import type { EmbeddedSourceMap, Resource, Script, Sources } from './model.js';

const textField = (raw: RawJson, name: string) => raw.get(name)?.text() ?? '';

/** One event names a script and its map; others hold its text, in parts when it is large. */
function readScripts(store: EventStore, index: TypeIndex): Script[] {
  const scripts = new Map<
    string,
    { pid: number; scriptId: number; header?: RawJson; parts: Map<number, RawJson> }
  >();
  for (const event of index.named('ScriptCatchup', 'LargeScriptCatchup')) {
    const data = store.args(event)?.get('data');
    if (!data) continue;
    const { pid } = store.threads[store.thread[event]];
    const scriptId = data.get('scriptId')?.number() || 0;
    const key = `${pid} ${data.get('isolate')?.number()} ${scriptId}`;
    const script = scripts.get(key) ?? { pid, scriptId, header: undefined, parts: new Map() };
    scripts.set(key, script);
    const text = data.get('sourceText');
    if (text) script.parts.set(data.get('splitIndex')?.number() || 0, text);
    else script.header = data;
  }
  return [...scripts.values()].map(({ pid, scriptId, header, parts }) => ({
    pid,
    scriptId,
    url: header ? textField(header, 'url') || textField(header, 'sourceUrl') : '',
    sourceMapUrl: header?.get('sourceMapUrl')?.text() || undefined,
    sourceMapUrlElided: header?.get('sourceMapUrlElided')?.parse<boolean>() === true,
    startLine: header?.get('startLine')?.number() || 0,
    startColumn: header?.get('startColumn')?.number() || 0,
    text: () =>
      parts.size === 0
        ? undefined
        : [...parts]
            .sort(([a], [b]) => a - b)
            .map(([, part]) => part.text() ?? '')
            .join(''),
  }));
}

function readSourceMap(entry: RawJson): EmbeddedSourceMap[] {
  const map = entry.get('sourceMap');
  if (!map) return [];
  const contents = lazy(() => map.get('sourcesContent')?.items() ?? []);
  return [
    {
      url: textField(entry, 'url'),
      sourceMapUrl: textField(entry, 'sourceMapUrl'),
      field: <Shape>(name: string) => map.get(name)?.parse<Shape>(),
      sourceContent: (index) => contents()[index]?.text(),
    },
  ];
}

const readResource = (entry: RawJson): Resource => ({
  url: textField(entry, 'url'),
  mimeType: textField(entry, 'mimeType'),
  text: () => textField(entry, 'content'),
});

export function readSources(store: EventStore, index: TypeIndex, metadata: RawJson | undefined): Sources {
  const scripts = lazy(() => readScripts(store, index));
  const resources = lazy(() => metadata?.get('resources')?.items().map(readResource) ?? []);
  const sourceMaps = lazy(() => metadata?.get('sourceMaps')?.items().flatMap(readSourceMap) ?? []);
  return {
    get scripts() {
      return scripts();
    },
    get resources() {
      return resources();
    },
    get sourceMaps() {
      return sourceMaps();
    },
  };
}
