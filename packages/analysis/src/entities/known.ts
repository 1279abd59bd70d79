// The data alone: third-party-web's own entry point takes ten times as long to load.
import dataset from 'third-party-web/dist/entities-nostats.json' with { type: 'json' };

export const knownEntities: readonly { name: string; category: string; domains: string[] }[] = dataset;
