import type { ChatFocus } from '@tracebrief/assistant/chat';
import { createStore } from 'zustand';
import type { Span } from '../timeline/rows.js';
import { messageOf } from '../ui/format.js';
import type { ModelSettings } from '../worker/conversation.js';
import type { Details, SliceDetails } from '../worker/details.js';
import type { InsightRow, Overview } from '../worker/overview.js';
import { createChatState } from './chat.js';
import type { RemoteEngine } from './start-engine.js';
import { createViewport } from './viewport.js';

const WHOLE_TRACE: ChatFocus = { type: 'trace' };

/** What the timeline points out for a vital, a finding or an insight. */
export interface Evidence {
  /** Which of them it is. */
  readonly of: string;
  readonly span: Span;
  readonly keys: readonly string[];
}

export interface Label extends Pick<SliceDetails, 'key' | 'thread' | 'depth' | 'span'> {
  /** Undefined while the model is writing it. */
  readonly text?: string;
}

export interface WorkspaceState {
  readonly overview: Overview;
  readonly navigation: number;
  readonly thread: number;
  readonly selected?: Details;
  readonly evidence?: Evidence;
  readonly labels: readonly Label[];
  readonly tab: 'details' | 'model';
}

interface Opened {
  readonly name: string;
  readonly engine: RemoteEngine;
  readonly overview: Overview;
  requireModel(): Promise<ModelSettings | undefined>;
  fail(message: string): void;
}

export type Workspace = ReturnType<typeof createWorkspace>;

export const focusOf = ({ selected }: WorkspaceState): ChatFocus => selected?.focus ?? WHOLE_TRACE;

export const focusTitle = ({ selected }: WorkspaceState): string =>
  selected && selected.focus.type !== 'trace' ? selected.title : 'Whole trace';

/** The navigation with the most bad vitals, and among those the one with the most vitals. */
function worstNavigation({ navigations }: Overview): number {
  const weights = navigations.map(({ vitals }) =>
    vitals.reduce((sum, { rating }) => sum + (rating === 'good' ? 1 : 10), 0),
  );
  return weights.reduce((worst, weight, index) => (weight > weights[worst] ? index : worst), 0);
}

/** One open trace: what is selected in it, what is on screen and what was asked. */
export function createWorkspace({ name, engine, overview, requireModel, fail }: Opened) {
  const navigation = worstNavigation(overview);
  const thread = overview.navigations[navigation]?.thread ?? 0;
  const store = createStore<WorkspaceState>(() => ({
    overview,
    navigation,
    thread,
    labels: [],
    tab: 'details',
  }));
  const { getState: get, setState: set } = store;
  const viewport = createViewport(overview.bounds);
  const chat = createChatState(engine, requireModel);
  let selections = 0;

  /** The last selection wins, however long the worker takes over the earlier ones. */
  async function select(details?: Promise<Details>, then?: (selected: Details) => void) {
    const turn = ++selections;
    try {
      const selected = await details;
      if (turn !== selections) return;
      set({ selected, thread: selected?.type === 'slice' ? selected.thread : get().thread });
      if (selected) then?.(selected);
    } catch (error) {
      fail(messageOf(error));
    }
  }

  function pointOut(evidence: Evidence, details?: Promise<Details>) {
    set({ evidence });
    viewport.frame(evidence.span);
    select(details, (selected) => {
      if (!('span' in selected)) return;
      const [a, b] = [evidence.span, selected.span];
      viewport.frame({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });
    });
  }

  function setLabel(key: string, label?: Label) {
    set({ labels: [...get().labels.filter((other) => other.key !== key), ...(label ? [label] : [])] });
  }

  return {
    id: `${name} ${performance.now()}`,
    name,
    engine,
    store,
    viewport,
    chat,
    setTab: (tab: WorkspaceState['tab']) => set({ tab }),

    selectEvent: (key: string) => select(engine.event(key)),
    selectSlice: (thread: number, slice: number) =>
      select(engine.sliceKey(thread, slice).then<Details>((key) => engine.event(key))),
    showEvidence: (evidence: Evidence, key?: string) =>
      pointOut(evidence, key ? engine.event(key) : undefined),
    showInsight: ({ name, span, keys }: InsightRow) =>
      pointOut({ of: name, span, keys }, engine.insight(name, get().navigation)),

    /** Selects an event and moves the timeline to it. */
    reveal: (key: string) =>
      select(engine.event(key), (selected) => {
        if ('span' in selected) viewport.frame(selected.span);
      }),

    clearSelection() {
      set({ evidence: undefined });
      select();
    },

    setThread(thread: number) {
      set({ thread });
      if (get().selected?.type === 'slice') select();
    },

    setNavigation(navigation: number) {
      const shown = get().overview.navigations[navigation];
      set({ navigation, thread: shown.thread ?? get().thread, evidence: undefined });
      viewport.frame(shown);
      select();
    },

    async label({ key, thread, depth, span }: SliceDetails) {
      const model = await requireModel();
      if (!model) return;
      const earlier = get().labels.find((label) => label.key === key);
      setLabel(key, { key, thread, depth, span });
      try {
        setLabel(key, { key, thread, depth, span, text: await engine.label(key, model) });
      } catch (error) {
        setLabel(key, earlier);
        fail(messageOf(error));
      }
    },

    /** Resolves to the names of the files that fit no script. */
    async addCode(code: readonly File[]) {
      const unused = await engine.addCode(code);
      if (unused.length === code.length) return unused;
      chat.restart('Code was added');
      set({ overview: await engine.overview(), evidence: undefined });
      const { selected } = get();
      select(selected && selected.type !== 'insight' ? engine.event(selected.key) : undefined);
      return unused;
    },
  };
}
