import type { RawJson } from './json/raw.js';
import type { Metadata } from './model.js';

export function readMetadata(raw: RawJson | undefined): Metadata {
  const cpuThrottling = raw?.get('cpuThrottling')?.number();
  return {
    cpuThrottling: cpuThrottling && cpuThrottling >= 1 ? cpuThrottling : undefined,
    networkThrottling: raw?.get('networkThrottling')?.text() || undefined,
    field: <Shape>(name: string) => raw?.get(name)?.parse<Shape>(),
  };
}
