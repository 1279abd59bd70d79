import { fromMs } from '@tracebrief/trace';
import type { FindingReport } from '../findings/index.js';
import { ms, withoutKeys } from '../text/index.js';
import type { Session } from '../types.js';
import { type Html, html } from './html.js';
import { hotLines } from './source.js';

const stepRow = ({ text, ms: time, detail }: FindingReport['chain'][number]) =>
  html`<tr><th>${withoutKeys(text)}${detail && html` <small>${withoutKeys(detail)}</small>`}</th>
<td class="time">${time !== null && ms(fromMs(time))}</td></tr>`;

export function findingCard(session: Session, finding: FindingReport, rank: number): Html {
  const { title, severity, effects, chain, detail, fix, location } = finding;
  const place =
    location && html`<p>Look at <code>${location.file}${location.line > 0 && `:${location.line}`}</code></p>`;
  return html`<article class="card"><h3>${rank}. ${withoutKeys(title)}</h3>
<p class="tags"><span data-tone="${severity}">${severity}</span></p>
<p>${withoutKeys(effects.join('; '))}.${detail && ` ${withoutKeys(detail)}.`}</p>
${chain.length > 0 && html`<table class="steps">${chain.map(stepRow)}</table>`}
${hotLines(session, finding) ?? place}
${fix && html`<p class="fix"><b>Fix</b> ${withoutKeys(fix)}</p>`}</article>`;
}
