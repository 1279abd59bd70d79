import { html } from './html.js';

export const STYLE = html`<style>
:root {
  color-scheme: light dark;
  --page: light-dark(#f7f7fa, #101116);
  --surface: light-dark(#fff, #16171e);
  --sunken: light-dark(#f4f4f8, #1e2029);
  --line: light-dark(#e3e4ec, #2a2c38);
  --text: light-dark(#1b1d29, #e9eaf1);
  --muted: light-dark(#626679, #9a9fb3);
  --accent: light-dark(#5146e5, #a29bff);
  --good: light-dark(#157f4a, #55cf90);
  --fair: light-dark(#a65c00, #f2b04d);
  --poor: light-dark(#cf2e3e, #ff7d88);
}
[data-tone="good"] { --tone: var(--good); }
[data-tone="needs improvement"] { --tone: var(--fair); }
[data-tone="poor"], [data-tone="problem"] { --tone: var(--poor); }
[data-tone="note"] { --tone: var(--muted); }
* { box-sizing: border-box; margin: 0; }
body { max-width: 920px; margin: auto; padding: 32px 20px; background: var(--page); color: var(--text);
  font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; print-color-adjust: exact; }
h1 { font-size: 24px; }
h2 { margin: 28px 0 10px; font-size: 16px; }
h3 { font-size: 15px; }
h1, h2, h3, b { font-weight: 600; }
small, em, footer, .muted, .aside { color: var(--muted); font-size: 13px; font-weight: 400; }
.aside { margin-top: 8px; }
footer { margin-top: 28px; }
table { width: 100%; border-collapse: collapse; }
th { font-weight: 400; text-align: start; }
th, td { vertical-align: top; }
code, .source { font: 12px/1.7 ui-monospace, Menlo, Consolas, monospace; }
.card { display: grid; gap: 10px; margin-top: 10px; padding: 14px 16px; border: 1px solid var(--line);
  border-radius: 10px; background: var(--surface); break-inside: avoid; }
.limit { margin-top: 10px; padding: 8px 12px; border-radius: 8px; background: color-mix(in srgb, var(--fair) 12%, transparent); }
.vitals { display: flex; flex-wrap: wrap; gap: 0 10px; }
.vitals .card { flex: 1 0 140px; gap: 0; margin-top: 0; }
.vitals b { font-size: 22px; }
.rating { color: var(--tone); font-size: 13px; font-weight: 500; }
.tags { display: flex; flex-wrap: wrap; gap: 6px; }
.tags span { padding: 0 8px; border-radius: 6px; background: color-mix(in srgb, var(--tone) 13%, transparent);
  color: var(--tone); font-size: 12.5px; font-weight: 500; }
.steps :is(th, td) { padding: 4px 0; border-top: 1px solid var(--line); font-size: 13px; }
.steps small { display: block; }
.steps .time { width: 76px; text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums; }
.steps .lane { width: 42%; padding-left: 14px; }
.lane i { display: block; min-width: 2px; height: 12px; margin-top: 4px; border-radius: 3px; background: var(--accent); }
.lane i.inferred { background: repeating-linear-gradient(135deg, var(--accent) 0 2px, transparent 2px 4px); }
.fix { padding: 8px 12px; border-radius: 8px; background: var(--sunken); }
.fix b { color: var(--good); }
.source { outline: 1px solid var(--line); border-radius: 8px; overflow: clip; }
.source caption { padding: 3px 10px; background: var(--sunken); text-align: start; }
.source :is(th, td:first-child) { width: 0; padding: 0 10px; text-align: end; white-space: nowrap; }
.source th { color: var(--muted); }
.source td:last-child { white-space: pre-wrap; tab-size: 2; }
.cause { background: color-mix(in srgb, #f59e0b 20%, transparent); }
</style>`;
