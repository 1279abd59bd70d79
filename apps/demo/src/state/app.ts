import { plural } from '@tracebrief/assistant';
import { createStore } from 'zustand';
import exampleUrl from '../../../../examples/slow-page.json.gz?url';
import { messageOf } from '../ui/format.js';
import type { ModelSettings } from '../worker/conversation.js';
import type { Served } from '../worker/served.js';
import { startEngine } from './start-engine.js';
import { createWorkspace, type Workspace } from './workspace.js';

const EXAMPLE_NAME = 'slow-page.json.gz';
/** A source map or a script. Any other file is taken for a trace. */
const CODE_FILE = /\.(map(\.json)?|[cm]?[jt]sx?)$/;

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
export function createApp(served: Served | undefined) {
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
  async function openTrace(
    name: string,
    getSource: () => Promise<File | Served>,
    code: readonly File[] = [],
  ) {
    cancelOpening();
    const attempt = new AbortController();
    opening = attempt;
    const showProgress = (fraction: number) => opening === attempt && set({ loading: { name, fraction } });
    set({ notice: undefined });
    showProgress(0);
    try {
      const source = await getSource();
      attempt.signal.throwIfAborted();
      const engine = await startEngine(source, (fraction) => void showProgress(fraction), attempt.signal);
      const notice = code.length > 0 ? codeNotice(code, await engine.addCode(code)) : undefined;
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

  async function addCode(code: readonly File[]) {
    const { workspace } = get();
    if (!workspace) return fail('Open a trace first, or drop it together with its source maps.');
    try {
      set({ notice: codeNotice(code, await workspace.addCode(code)) });
    } catch (error) {
      fail(`Cannot add the files: ${messageOf(error)}`);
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

  if (served) openTrace(served.name, async () => served);

  return {
    store,
    isServed: served !== undefined,
    cancelOpening,
    dismissNotice: () => set({ notice: undefined }),
    chooseModel: (choosingModel: boolean) => set({ choosingModel }),

    openFiles(files: readonly File[]) {
      const code = files.filter(({ name }) => CODE_FILE.test(name));
      const [trace, another] = files.filter((file) => !code.includes(file));
      if (another) fail('Open one trace at a time. Source maps (.map) can come with it.');
      else if (trace) openTrace(trace.name, async () => trace, code);
      else if (code.length > 0) addCode(code);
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

function codeNotice(code: readonly File[], unused: readonly string[]): Notice {
  return unused.length > 0
    ? { tone: 'error', text: `Left out, for not matching exactly one script by name: ${unused.join(', ')}` }
    : { tone: 'info', text: `Added ${plural(code.length, 'file')}.` };
}
