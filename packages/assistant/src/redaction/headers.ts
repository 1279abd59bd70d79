/** The response headers that bear on performance. No other header leaves the trace. */
const PERFORMANCE_HEADERS = new Set([
  'age',
  'alt-svc',
  'cache-control',
  'cf-cache-status',
  'connection',
  'content-encoding',
  'content-length',
  'content-type',
  'expires',
  'last-modified',
  'link',
  'location',
  'priority',
  'server-timing',
  'timing-allow-origin',
  'transfer-encoding',
  'vary',
  'x-cache',
  // PageSpeed Insights' names for content-encoding.
  'x-content-encoding-over-network',
  'x-original-content-encoding',
]);

export function performanceHeaders(
  headers: ReadonlyMap<string, string>,
  redact: { url(url: string): string; text(text: string): string },
): Map<string, string> {
  const kept = new Map<string, string>();
  for (const [name, value] of headers) {
    const key = name.toLowerCase();
    if (!PERFORMANCE_HEADERS.has(key)) continue;
    if (key === 'location') kept.set(key, redact.url(value));
    else if (key === 'link') kept.set(key, redact.text(value.replace(/(?<=<)[^<>]+/g, redact.url)));
    else kept.set(key, redact.text(key === 'server-timing' ? namesAndDurations(value) : value));
  }
  return kept;
}

/** A Server-Timing description is free text, and servers put request and user ids in it. */
function namesAndDurations(value: string): string {
  return value
    .replace(/"(?:[^"\\]|\\.)*"?/g, '')
    .split(/[,\n]/)
    .map((metric) => {
      const [name, ...parameters] = metric.split(';').map((part) => part.trim());
      return [name, ...parameters.filter((parameter) => /^dur=[\d.]+$/i.test(parameter))].join(';');
    })
    .join(', ');
}
