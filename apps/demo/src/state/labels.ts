import { createStore } from 'zustand';
import type { Label } from '../worker/labels.js';
import type { SlicePlace } from '../worker/place.js';

/** The labels on slices, in time order. */
export function createLabels(held: readonly Label[]) {
  const store = createStore(() => ({ labels: held, isSaved: true }));
  return {
    store,
    markSaved: () => store.setState({ isSaved: true }),

    /** An empty text removes the label. */
    write({ key, thread, slice, depth, span }: SlicePlace, text: string) {
      const others = store.getState().labels.filter((label) => label.key !== key);
      const labels = text ? [...others, { key, thread, slice, depth, span, text }] : others;
      store.setState({
        labels: labels.sort((a, b) => a.span.start - b.span.start),
        isSaved: labels.length === 0,
      });
    },
  };
}
