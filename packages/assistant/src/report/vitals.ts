import { fromMs } from '@tracebrief/trace';
import { type NavigationReport, projectionText, type RatedVital } from '../findings/index.js';
import { ms, sum, withoutKeys } from '../text/index.js';
import { type Html, html } from './html.js';

const card = ({ name, text, rating }: RatedVital) =>
  html`<p class="card" data-tone="${rating}"><small>${name}</small> <b>${text}</b> <span class="rating">${rating}</span></p>`;

/** A waterfall: each step starts where the one before it ends, and together they fill the vital. */
function pathPicture({ name, text, phases, path }: RatedVital): Html | undefined {
  const whole = sum(path, (step) => step.ms);
  if (whole === 0) return undefined;
  const share = (time: number) => ((100 * time) / whole).toFixed(2);
  const rows = path.map((step, at) => {
    const before = sum(path.slice(0, at), (earlier) => earlier.ms);
    return html`<tr><th>${withoutKeys(step.text)}</th><td class="time">${ms(fromMs(step.ms))}</td>
<td class="lane"><i class="${step.basis}" style="margin-left:${share(before)}%;width:${share(step.ms)}%"></i></td></tr>`;
  });
  const parts = phases.map((phase) => `${phase.name} ${ms(fromMs(phase.ms))}`);
  const key =
    path.some(({ basis }) => basis === 'inferred') &&
    html`<small>A striped step is inferred from timing.</small>`;
  return html`<figure class="card"><h3>Where the ${text} of ${name} went <small>${parts.join(', ')}</small></h3>
<table class="steps">${rows}</table>${key}</figure>`;
}

export function navigationSection(navigation: NavigationReport): Html {
  const { url, vitals } = navigation;
  const projection = projectionText(navigation);
  return html`<section><h2>Vitals <small>${url}</small></h2>
<div class="vitals">${vitals.map(card)}</div>${projection && html`<p class="aside">${projection}</p>`}${vitals.map(pathPicture)}</section>`;
}
