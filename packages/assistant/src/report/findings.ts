import { fromMs } from '@tracebrief/trace';
import { type CauseLines, causeLines } from '../causes.js';
import type { FindingReport } from '../findings/index.js';
import { ms, withoutKeys } from '../text/index.js';
import type { Session } from '../types.js';
import { type Html, html } from './html.js';

/** Microseconds. Less would be printed as 0. */
const LEAST_TIME = 50;

function sourceTable({ file, rows, at: cause }: CauseLines): Html {
  const lines = rows.map(
    ({ time, line, column, text }, at) => html`<tr${at === cause && html` class="cause"`}>
<td>${time >= LEAST_TIME && ms(time)}</td><th>${line}${column && `:${column}`}</th><td>${text}</td></tr>`,
  );
  return html`<table class="source"><caption>${file}</caption>${lines}</table>`;
}

function place(session: Session, finding: FindingReport): Html | undefined {
  const lines = causeLines(session, finding);
  if (lines) return sourceTable(lines);
  const { file, line = 0 } = finding.location ?? {};
  return file ? html`<p>Look at <code>${file}${line > 0 && `:${line}`}</code></p>` : undefined;
}

const stepRow = ({ text, ms: time, detail, basis }: FindingReport['chain'][number]) =>
  html`<tr><th>${withoutKeys(text)}${basis === 'inferred' && html` <em>inferred</em>`}${detail && html` <small>${withoutKeys(detail)}</small>`}</th>
<td class="time">${time !== null && ms(fromMs(time))}</td></tr>`;

export function findingCard(session: Session, finding: FindingReport, rank: number): Html {
  const { title, severity, basis, saving, effects, chain, detail, fix } = finding;
  return html`<article class="card"><h3>${rank}. ${withoutKeys(title)}</h3>
<p class="tags"><span data-tone="${severity}">${severity}</span> <span data-tone="note">${basis}</span>
${saving && html`<span data-tone="good">${saving.text}</span>`}</p>
<p>${withoutKeys(effects.join('; '))}.</p>${detail && html`<p class="muted">${withoutKeys(detail)}</p>`}
${chain.length > 0 && html`<table class="steps">${chain.map(stepRow)}</table>`}
${place(session, finding)}
${fix && html`<p class="fix"><b>Fix</b> ${withoutKeys(fix)}</p>`}</article>`;
}
