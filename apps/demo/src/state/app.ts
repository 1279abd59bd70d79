import { plural } from '@tracebrief/assistant';
import { createStore } from 'zustand';
import exampleUrl from '../../../../examples/slow-page.json.gz?url';
import { messageOf } from '../ui/format.js';
import type { ModelSettings } from '../worker/conversation.js';
import { startEngine } from './start-engine.js';
import { createWorkspace, type Workspace } from './workspace.js';

const EXAMPLE_NAME = 'slow-page.json.gz';
const SOURCE_MAP = /\.map(\.json)?$/;

export interface Notice {
  readonly tone: 'error' | 'info';
  readonly text: string;
}

interface AppState {
  readonly workspace?: Workspace;
  readonly loading?: { readonly name: string; readonly fraction: number };
  readonly notice?: Notice;
  /** Holds the API key, so it is never stored. */
  readonly model?: ModelSettings;
  readonly choosingModel: boolean;
}

export type App = ReturnType<typeof createApp>;

/** What outlives a trace: opening files, notices and the model. */
export function createApp() {
  const store = createStore<AppState>(() => ({ choosingModel: false }));
  const { getState: get, setState: set } = store;
  let opening: AbortController | undefined;
  let opened: AbortController | undefined;

  const fail = (text: string) => set({ notice: { tone: 'error', text } });

  function cancelOpening() {
    opening?.abort();
    opening = undefined;
    set({ loading: undefined });
  }

  /** The open trace stays until the new one has been read, so that a bad file costs nothing. */
  async function openTrace(name: string, getFile: () => Promise<File>, maps: readonly File[] = []) {
    cancelOpening();
    const attempt = new AbortController();
    opening = attempt;
    const showProgress = (fraction: number) => opening === attempt && set({ loading: { name, fraction } });
    set({ notice: undefined });
    showProgress(0);
    try {
      const file = await getFile();
      attempt.signal.throwIfAborted();
      const engine = await startEngine(file, (fraction) => void showProgress(fraction), attempt.signal);
      const notice = maps.length > 0 ? mapsNotice(maps, await engine.addSourceMaps(maps)) : undefined;
      const workspace = createWorkspace({
        name,
        engine,
        overview: await engine.overview(),
        requireModel,
        fail,
      });
      attempt.signal.throwIfAborted();
      opened?.abort();
      [opened, opening] = [attempt, undefined];
      set({ workspace, notice, loading: undefined });
    } catch (error) {
      if (attempt.signal.aborted) return;
      cancelOpening();
      fail(`Cannot open ${name}: ${messageOf(error)}`);
    }
  }

  async function addSourceMaps(maps: readonly File[]) {
    const { workspace } = get();
    if (!workspace) return fail('Open a trace first, or drop it together with its source maps.');
    try {
      set({ notice: mapsNotice(maps, await workspace.addSourceMaps(maps)) });
    } catch (error) {
      fail(`Cannot add the source maps: ${messageOf(error)}`);
    }
  }

  /** The chosen model. With none the user is asked for one, and may decline. */
  async function requireModel() {
    if (get().model) return get().model;
    set({ choosingModel: true });
    return new Promise<ModelSettings | undefined>((resolve) => {
      const unsubscribe = store.subscribe(({ choosingModel, model }) => {
        if (choosingModel) return;
        unsubscribe();
        resolve(model);
      });
    });
  }

  return {
    store,
    cancelOpening,
    addSourceMaps,
    dismissNotice: () => set({ notice: undefined }),
    chooseModel: (choosingModel: boolean) => set({ choosingModel }),

    openFiles(files: readonly File[]) {
      const maps = files.filter(({ name }) => SOURCE_MAP.test(name));
      const [trace, another] = files.filter((file) => !maps.includes(file));
      if (another) fail('Open one trace at a time. Source maps (.map) can come with it.');
      else if (trace) openTrace(trace.name, async () => trace, maps);
      else if (maps.length > 0) addSourceMaps(maps);
    },

    openExample: () =>
      openTrace(EXAMPLE_NAME, async () => {
        const response = await fetch(exampleUrl);
        if (!response.ok) throw new Error(`the server answered ${response.status}`);
        return new File([await response.blob()], EXAMPLE_NAME);
      }),

    setModel(model: ModelSettings | undefined) {
      if (JSON.stringify(model) !== JSON.stringify(get().model))
        get().workspace?.chat.restart('The model changed');
      set({ model, choosingModel: false });
    },
  };
}

function mapsNotice(maps: readonly File[], unused: readonly string[]): Notice {
  return unused.length > 0
    ? { tone: 'error', text: `No script in this trace is missing a source map named ${unused.join(', ')}.` }
    : { tone: 'info', text: `Added ${plural(maps.length, 'source map')}.` };
}
