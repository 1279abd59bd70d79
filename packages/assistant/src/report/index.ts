import { fromMs } from '@tracebrief/trace';
import { diagnose, NO_MODEL, verdictOf, worstNavigations } from '../findings/index.js';
import { ms } from '../text/index.js';
import type { Session } from '../types.js';
import { findingCard } from './findings.js';
import { html } from './html.js';
import { STYLE } from './style.js';
import { navigationSection } from './vitals.js';

/** The diagnosis as one page that loads nothing and runs no script. It is redacted, even if the session is not. */
export function diagnosisHtml(given: Session): string {
  const session = given.fork({ redact: true });
  const diagnosis = diagnose(session);
  const { url, durationMs, findings, diagnostics } = diagnosis;
  const verdict = verdictOf(diagnosis);
  const { shown, rest } = worstNavigations(diagnosis);
  const notices = (wanted: string) =>
    diagnostics.map(({ kind, message }) => kind === wanted && html`<p class="limit">${message}</p>`);
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdict}${url && `: ${url}`}</title>${STYLE}</head>
<body><header><h1>${verdict}</h1><p class="muted">${url && `${url} · `}${ms(fromMs(durationMs))} recorded</p></header>
<main>${notices('condition')}
${shown.filter(({ vitals }) => vitals.length > 0).map(navigationSection)}${rest && html`<p class="aside">${rest}</p>`}
${findings.length > 0 && html`<h2>Findings <small>worst first. Each saving is for that fix alone, so they do not add up.</small></h2>`}
${findings.map((finding, at) => findingCard(session, finding, at + 1))}${notices('limit')}</main>
<footer>Written by tracebrief. ${NO_MODEL} Credentials and personal data are redacted.</footer></body></html>
`.markup;
}
