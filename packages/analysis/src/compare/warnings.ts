import type { ComparisonWarning, RunSummary } from './model.js';

type Runs = readonly RunSummary[];

export function warningsOf(base: Runs, head: Runs): ComparisonWarning[] {
  function differing<Code, Value>(code: Code, of: (run: RunSummary) => Value) {
    const distinct = (runs: Runs) => [...new Set(runs.map(of))];
    return distinct([...base, ...head]).length > 1
      ? [{ code, base: distinct(base), head: distinct(head) }]
      : [];
  }
  const countWith = (has: (run: RunSummary) => boolean) => ({
    base: base.filter(has).length,
    head: head.filter(has).length,
  });
  const metricsOf = ({ measures }: RunSummary) =>
    measures.flatMap(({ subject }) => (subject.type === 'metric' ? subject.metric : []));
  const all = [...base, ...head];

  return [
    ...differing('kind' as const, (run) => run.kind),
    ...differing('cpu-throttling' as const, (run) => run.cpuThrottling),
    ...differing('network-throttling' as const, (run) => run.networkThrottling),
    ...differing('path' as const, (run) => run.path),
    ...[...new Set(all.flatMap(metricsOf))]
      .map((metric) => ({
        code: 'partial-metric' as const,
        metric,
        ...countWith((run) => metricsOf(run).includes(metric)),
      }))
      .filter((counts) => counts.base + counts.head < all.length),
    ...[...new Set(all.flatMap((run) => run.diagnostics))].map((diagnostic) => ({
      code: 'diagnostic' as const,
      diagnostic,
      ...countWith((run) => run.diagnostics.includes(diagnostic)),
    })),
  ];
}
