import type { RawJson } from './json/raw.js';
import type { Metadata } from './model.js';
import { fromMs } from './units.js';

export function readMetadata(raw: RawJson | undefined): Metadata {
  const cpuThrottling = raw?.get('cpuThrottling')?.number();
  const latencyMs = raw?.get('networkThrottlingConditions')?.get('latency')?.number() ?? Number.NaN;
  return {
    cpuThrottling: cpuThrottling && cpuThrottling >= 1 ? cpuThrottling : undefined,
    networkThrottling: raw?.get('networkThrottling')?.text() || undefined,
    networkLatency: latencyMs >= 0 ? fromMs(latencyMs) : undefined,
    field: <Shape>(name: string) => raw?.get(name)?.parse<Shape>(),
  };
}
