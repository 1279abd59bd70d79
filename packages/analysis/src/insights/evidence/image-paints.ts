import type { EventId, Trace } from '@tracebrief/trace';
import { asNumber, asText } from '@tracebrief/trace/internal';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface ImagePaint {
  readonly event: EventId;
  readonly url: string;
  readonly nodeId: number | undefined;
  readonly nodeName: string | undefined;
  /** In device pixels. */
  readonly shown: Size;
  readonly top: number;
  readonly file: Size;
  readonly isBackground: boolean;
  /** It has a `srcset` or a `<picture>`. */
  readonly isResponsive: boolean;
}

type PaintData = Record<'y' | 'width' | 'height' | 'srcWidth' | 'srcHeight' | 'nodeId', number> &
  Record<'url' | 'nodeName' | 'srcsetAttribute', string> &
  Record<'isCSS' | 'isPicture', boolean>;

export function readImagePaint({ events }: Trace, event: EventId): ImagePaint {
  const data = events.args<{ data: PaintData }>(event).data ?? {};
  return {
    event,
    url: asText(data.url),
    nodeId: asNumber(data.nodeId),
    nodeName: asText(data.nodeName) || undefined,
    shown: { width: asNumber(data.width) ?? 0, height: asNumber(data.height) ?? 0 },
    top: asNumber(data.y) ?? 0,
    file: { width: asNumber(data.srcWidth) ?? 0, height: asNumber(data.srcHeight) ?? 0 },
    isBackground: Boolean(data.isCSS),
    isResponsive: Boolean(data.isPicture || data.srcsetAttribute),
  };
}

export const area = ({ width, height }: Size): number => width * height;
