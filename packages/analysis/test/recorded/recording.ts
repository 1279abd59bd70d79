// Recordings of the cases in apps/bench/cases, cut down by `npm run fixture`. Each test states what its case was built to show.
import { createReadStream } from 'node:fs';
import { analyze, findingsOf, locationOf } from '@tracebrief/analysis';
import { readTrace } from '@tracebrief/trace';

export const TRACES = new URL('traces/', import.meta.url);

const traceOf = (file: string) => readTrace(createReadStream(new URL(file, TRACES)));

export async function recording(name: string, extension: 'json' | 'cpuprofile' = 'json') {
  const analysis = await analyze(await traceOf(`${name}.${extension}.gz`));
  const { trace, diagnostics } = analysis;
  const thread = trace.page.navigations.at(-1)?.mainThread ?? trace.threads[0];
  const findings = findingsOf(analysis).map((finding) => {
    const location = locationOf(analysis, finding);
    return {
      ...finding.cause,
      severity: finding.severity,
      symptoms: finding.effects.map(({ type }) => type),
      location,
      function: location?.name,
      line: location && `${location.file.split('/').at(-1)}:${location.line}`,
    };
  });
  return {
    analysis,
    thread,
    findings,
    first: findings[0],
    problems: findings.filter(({ severity }) => severity === 'problem'),
    condition: (code: string) => diagnostics.find((each) => each.code === code)?.message,
  };
}

export const profile = (name: string) => recording(name, 'cpuprofile');
