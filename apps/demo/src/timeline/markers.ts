import { useMemo } from 'react';
import { useWorkspaceState } from '../state/context.js';
import type { Vital } from '../worker/overview.js';

export interface Marker {
  readonly text: string;
  readonly time: number;
  /** A navigation's start has none. */
  readonly rating?: Vital['rating'];
}

const PAGE_LENGTH = 24;

const lastPart = (page: string) => (page.length > PAGE_LENGTH ? `…${page.slice(-PAGE_LENGTH)}` : page);

/** Where each navigation starts, and the chosen one's paints, which are timed from its start. */
export function useMarkers(): readonly Marker[] {
  const navigations = useWorkspaceState((state) => state.overview.navigations);
  const chosen = useWorkspaceState((state) => state.navigation);
  return useMemo(() => {
    const starts = navigations
      .filter(({ kind }) => kind !== 'none')
      .map(({ page, start }) => ({ text: navigations.length > 1 ? lastPart(page) : 'Start', time: start }));
    const paints = (navigations[chosen]?.vitals ?? [])
      .filter(({ name }) => name === 'FCP' || name === 'LCP')
      .map(({ name, text, rating, span }) => ({ text: `${name} +${text}`, time: span.end, rating }));
    return [...starts, ...paints].sort((a, b) => a.time - b.time);
  }, [navigations, chosen]);
}
