import { createStore } from 'zustand';
import exampleUrl from '../../../../examples/slow-page.json.gz?url';
import { messageOf } from '../ui/format.js';
import type { ModelSettings } from '../worker/conversation.js';
import type { Served } from '../worker/served.js';
import { codeNotice, droppedFiles, isCode, type Notice } from './files.js';
import { createPanes } from './panes.js';
import { rememberedModel, rememberModel } from './remembered-model.js';
import { startEngine } from './start-engine.js';
import { createWorkspace, type Workspace } from './workspace.js';

const EXAMPLE_NAME = 'slow-page.json.gz';

/** A question that stands between the user and losing work. */
interface Confirmation {
  readonly title: string;
  readonly text: string;
  readonly action: string;
  proceed(): void;
}

interface AppState {
  readonly workspace?: Workspace;
  readonly loading?: { readonly name: string; readonly fraction: number };
  readonly notice?: Notice;
  readonly confirmation?: Confirmation;
  readonly model?: ModelSettings;
  readonly choosingModel: boolean;
}

export type App = ReturnType<typeof createApp>;

/** What outlives a trace: opening files, notices, the panes and the model. */
export function createApp(served: Served | undefined) {
  const remembered = rememberedModel();
  const model = remembered?.needsKey ? undefined : remembered?.settings;
  const store = createStore<AppState>(() => ({ model, choosingModel: false }));
  const panes = createPanes();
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
      const notice = code.length > 0 ? codeNotice(await engine.addCode(code)) : undefined;
      const workspace = createWorkspace({
        name,
        engine,
        overview: await engine.overview(),
        labels: await engine.heldLabels(),
        requireModel,
        showChat: () => panes.show('chat'),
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
      set({ notice: codeNotice(await workspace.addCode(code)) });
    } catch (error) {
      fail(`Cannot add the files: ${messageOf(error)}`);
    }
  }

  function openFiles(files: readonly File[]) {
    const code = files.filter(isCode);
    const [trace, another] = files.filter((file) => !isCode(file));
    if (another) return fail('Open one trace at a time. Source maps (.map) can come with it.');
    if (!trace) return void (code.length > 0 && addCode(code));
    const proceed = () => openTrace(trace.name, async () => trace, code);
    if (!get().workspace?.hasUnsavedWork()) return void proceed();
    const text = 'The chat about the open trace, and any labels that you have not downloaded, will be lost.';
    set({ confirmation: { title: `Open ${trace.name}?`, text, action: 'Open it', proceed } });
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

  addEventListener('beforeunload', (event) => get().workspace?.hasUnsavedWork() && event.preventDefault());
  if (served) openTrace(served.name, async () => served);

  return {
    store,
    isServed: served !== undefined,
    panes,
    cancelOpening,
    fail,
    confirm: (confirmation: Confirmation | undefined) => set({ confirmation }),
    dismissNotice: () => set({ notice: undefined }),
    chooseModel: (choosingModel: boolean) => set({ choosingModel }),

    openFiles,
    openDrop: (drop: DataTransfer) =>
      droppedFiles(drop).then(
        (files) => (files.length > 0 ? openFiles(files) : fail('That holds no trace, source map or script.')),
        (error) => fail(`Cannot read what was dropped: ${messageOf(error)}`),
      ),

    openExample: () =>
      openTrace(EXAMPLE_NAME, async () => {
        const response = await fetch(exampleUrl);
        if (!response.ok) throw new Error(`the server answered ${response.status}`);
        return new File([await response.blob()], EXAMPLE_NAME);
      }),

    setModel(model: ModelSettings | undefined) {
      rememberModel(model);
      set({ model, choosingModel: false });
    },
  };
}
