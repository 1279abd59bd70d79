import { fromMs, type Micros, type Trace } from '@tracebrief/trace';
import { asList } from '@tracebrief/trace/internal';
import { withoutQuery } from './code/paths.js';

/** The 75th percentiles of real users, from the Chrome UX Report. */
export interface FieldData {
  /** Whether they describe the page or, where it has too few visits, its whole origin. */
  readonly scope: 'url' | 'origin';
  readonly lcp?: Micros;
  readonly inp?: Micros;
  readonly fcp?: Micros;
  readonly cls?: number;
  readonly lcpSubparts: { ttfb?: Micros; loadDelay?: Micros; loadDuration?: Micros; renderDelay?: Micros };
}

type PageResult = Record<
  string,
  {
    record: {
      key: { url: string; origin: string };
      metrics: Record<string, { percentiles: { p75: number | string } }>;
    };
  }
>;

/** The field data that DevTools saved with the trace for a URL, if any. */
export function fieldData({ metadata }: Trace, url: string): FieldData | undefined {
  const results = asList(metadata.field<PageResult[]>('cruxFieldData'));
  const origin = /^\w+:\/\/[^/?#]*/.exec(url)?.[0];
  const recordOf = (scope: FieldData['scope'], wanted: string | undefined) =>
    results
      .map((result) => result?.[`${scope}-ALL`]?.record)
      .find((record) => wanted !== undefined && record?.key?.[scope] === wanted);
  // CrUX keys hold neither a query nor a fragment.
  const ofPage = recordOf('url', url) ?? recordOf('url', withoutQuery(url));
  const metrics = (ofPage ?? recordOf('origin', origin))?.metrics;
  if (!metrics) return undefined;

  const value = (name: string) => {
    const p75 = Number.parseFloat(String(metrics[name]?.percentiles?.p75));
    return Number.isFinite(p75) ? p75 : undefined;
  };
  const time = (name: string) => {
    const p75 = value(name);
    return p75 === undefined ? undefined : fromMs(p75);
  };
  return {
    scope: ofPage ? 'url' : 'origin',
    lcp: time('largest_contentful_paint'),
    inp: time('interaction_to_next_paint'),
    fcp: time('first_contentful_paint'),
    cls: value('cumulative_layout_shift'),
    lcpSubparts: {
      ttfb: time('largest_contentful_paint_image_time_to_first_byte'),
      loadDelay: time('largest_contentful_paint_image_resource_load_delay'),
      loadDuration: time('largest_contentful_paint_image_resource_load_duration'),
      renderDelay: time('largest_contentful_paint_image_element_render_delay'),
    },
  };
}
