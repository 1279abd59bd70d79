import type { FindingReport } from '@tracebrief/assistant';
import type { ChatFocus } from '@tracebrief/assistant/chat';
import { causeKey } from '@tracebrief/assistant/internal';
import { fromMs } from '@tracebrief/trace';
import { createStore } from 'zustand';
import type { Span } from '../timeline/rows.js';
import { messageOf } from '../ui/format.js';
import type { ModelSettings } from '../worker/conversation.js';
import type { Details } from '../worker/details.js';
import type { InsightRow } from '../worker/insights.js';
import type { Label } from '../worker/labels.js';
import type { Overview, Vital } from '../worker/overview.js';
import type { SlicePlace } from '../worker/place.js';
import { createChatState } from './chat.js';
import { createLabels } from './labels.js';
import type { RemoteEngine } from './start-engine.js';
import { createViewport } from './viewport.js';

/** What the timeline points out for a vital, a finding or an insight. */
interface Evidence {
  /** Which of them it is. */
  readonly of: string;
  readonly span: Span;
  readonly keys: readonly string[];
  readonly slices?: readonly SlicePlace[];
  /** What a finding charges to the function whose one call is selected. */
  readonly charged?: { readonly key: string; readonly time: number };
}

type Table = 'costs' | 'requests';
export type Tab = Table | 'details' | 'model';

export interface WorkspaceState {
  readonly overview: Overview;
  readonly navigation: number;
  readonly thread: number;
  /** The track of timings that is shown. */
  readonly track?: string;
  readonly selected?: Details;
  readonly evidence?: Evidence;
  readonly tab: Tab;
  /** The table to go back to when the selection is cleared. */
  readonly table: Table;
}

interface Opened {
  readonly name: string;
  readonly engine: RemoteEngine;
  readonly overview: Overview;
  readonly labels: readonly Label[];
  requireModel(): Promise<ModelSettings | undefined>;
  showChat(): void;
  fail(message: string): void;
}

export type Workspace = ReturnType<typeof createWorkspace>;

export function focusOf({ selected, navigation, overview }: WorkspaceState): ChatFocus {
  if (selected && selected.focus.type !== 'trace') return selected.focus;
  return overview.navigations.length > 1 ? { type: 'trace', navigation } : { type: 'trace' };
}

export function focusTitle({ selected, navigation, overview: { navigations } }: WorkspaceState): string {
  const page = navigations.length > 1 ? navigations[navigation].page : '';
  if (!selected || selected.focus.type === 'trace') return `Whole trace${page && `, viewing ${page}`}`;
  return selected.type === 'insight' && page ? `${selected.title} on ${page}` : selected.title;
}

/** The navigation with the most bad vitals, and among those the one with the most vitals. */
function worstNavigation({ navigations }: Overview): number {
  const weights = navigations.map(({ vitals }) =>
    vitals.reduce((sum, { rating }) => sum + (rating === 'good' ? 1 : 10), 0),
  );
  return weights.reduce((worst, weight, index) => (weight > weights[worst] ? index : worst), 0);
}

/** One open trace: what is selected in it, what is on screen and what was asked. */
export function createWorkspace({
  name,
  engine,
  overview,
  labels: held,
  requireModel,
  showChat,
  fail,
}: Opened) {
  const navigation = worstNavigation(overview);
  const store = createStore<WorkspaceState>(() => ({
    overview,
    navigation,
    thread: overview.navigations[navigation]?.thread ?? 0,
    track: overview.timingTracks[0]?.name,
    tab: 'costs',
    table: 'costs',
  }));
  const { getState: get, setState: set } = store;
  const viewport = createViewport(overview.bounds);
  const chat = createChatState(engine, requireModel, showChat);
  const labels = createLabels(held);
  let selections = 0;

  /** The chart goes to the navigation's thread with it. */
  function enter(navigation: number) {
    set({ navigation, thread: get().overview.navigations[navigation]?.thread ?? get().thread });
  }

  /** Moves the summary and the tracks to where a selection is. */
  function follow(selected: Details) {
    if (selected.type === 'insight') return;
    const { navigations, thread } = selected;
    if (navigations.length > 0 && !navigations.includes(get().navigation)) enter(navigations[0]);
    if (thread !== undefined) set({ thread });
    if (selected.type === 'event' && selected.track) set({ track: selected.track });
  }

  /** The last selection wins, however long the worker takes over the earlier ones. */
  async function select(details?: Promise<Details>, then?: (span: Span) => void) {
    const turn = ++selections;
    try {
      const selected = await details;
      if (turn !== selections) return;
      const { tab, table } = get();
      set({ selected, tab: tab === 'model' ? tab : selected ? 'details' : table });
      if (selected) follow(selected);
      if (selected && selected.type !== 'insight') then?.(selected.span);
    } catch (error) {
      fail(messageOf(error));
    }
  }

  function pointOut(evidence: Evidence, navigation: number | undefined, details?: Promise<Details>) {
    if (navigation !== undefined) enter(navigation);
    set({ evidence, thread: evidence.slices?.[0]?.thread ?? get().thread });
    viewport.frame(evidence.span);
    select(details, ({ start, end }) => {
      viewport.frame({ start: Math.min(start, evidence.span.start), end: Math.max(end, evidence.span.end) });
      // Its cause may lie in the navigation before.
      if (navigation !== undefined) set({ navigation });
    });
  }

  return {
    id: `${name} ${performance.now()}`,
    name,
    engine,
    store,
    viewport,
    chat,
    labels,
    hasUnsavedWork: () => chat.store.getState().turns.length > 0 || !labels.store.getState().isSaved,
    setTab: (tab: Tab) => set(tab === 'costs' || tab === 'requests' ? { tab, table: tab } : { tab }),
    setTrack: (track: string) => set({ track }),

    /** Selects an event, and pans to it only if it is off screen. */
    selectEvent: (key: string) => select(engine.event(key), viewport.include),
    selectSlice: (thread: number, slice: number) => select(engine.slice(thread, slice)),
    /** Selects an event and fills the timeline with it. */
    reveal: (key: string) => select(engine.event(key), viewport.frame),

    /** As `reveal`, for something that has nothing to do with what is pointed out. */
    goTo(key: string) {
      set({ evidence: undefined });
      select(engine.event(key), viewport.frame);
    },

    showVital({ name, span, key, path }: Vital) {
      const { navigation } = get();
      const keys = [key, ...path.map((step) => step.key)].flatMap((each) => each ?? []);
      pointOut({ of: `${name} ${navigation}`, span, keys }, navigation, key ? engine.event(key) : undefined);
    },

    showInsight: ({ name, navigation, span, keys, slices }: InsightRow) =>
      pointOut(
        { of: `${name} ${navigation}`, span, keys, slices },
        navigation,
        engine.insight(name, navigation),
      ),

    showFinding(finding: FindingReport, rank: number) {
      const { chain, keys, navigation, startMs, endMs } = finding;
      const key = causeKey(finding);
      const time = chain.findLast((step) => step.key === key)?.ms;
      const charged = key && time ? { key, time: fromMs(time) } : undefined;
      const span = { start: fromMs(startMs), end: fromMs(endMs) };
      pointOut(
        { of: `finding ${rank}`, span, keys, charged },
        navigation ?? undefined,
        key ? engine.cause(key, finding) : undefined,
      );
    },

    clearSelection() {
      set({ evidence: undefined });
      select();
    },

    setThread(thread: number) {
      set({ thread });
      if (get().selected?.type === 'slice') select();
    },

    setNavigation(navigation: number) {
      enter(navigation);
      set({ evidence: undefined });
      viewport.frame(get().overview.navigations[navigation]);
      select();
    },

    /** Resolves to undefined if the user declines to choose a model, or it fails. */
    async suggestLabel(key: string) {
      const model = await requireModel();
      return model && engine.label(key, model).catch((error) => void fail(messageOf(error)));
    },

    async addCode(code: readonly File[]) {
      const added = await engine.addCode(code);
      if (added.count === 0) return added;
      chat.restart('Code was added');
      set({ overview: await engine.overview(), evidence: undefined });
      const { selected } = get();
      select(selected && selected.type !== 'insight' ? engine.event(selected.key) : undefined);
      return added;
    },
  };
}
