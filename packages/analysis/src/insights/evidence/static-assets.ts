import type { NetworkRequest } from '@tracebrief/trace';

const STATIC_TYPES = new Set(['Font', 'Image', 'Media', 'Script', 'Stylesheet']);

export const isStaticAsset = (request: NetworkRequest): boolean => STATIC_TYPES.has(request.resourceType);
