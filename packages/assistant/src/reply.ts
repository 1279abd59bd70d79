import { type Budget, fitLargest, fitSections, type Section } from '@tracebrief/serialize';
import type { ReplyPart, Session } from './types.js';

const CUT = '… (cut to fit the token budget)';

/** The last resort, for a budget below a reply's fixed lines: whole lines if any fit, and else a part of one. */
function cutToFit(text: string, budget: Required<Budget>): string {
  if (budget.countTokens(text) <= budget.maxTokens) return text;
  const start = (length: number) => text.slice(0, length).replace(/\n[^\n]*$/, '\n');
  return fitLargest(text.length, (length) => start(length) + CUT, budget);
}

/** Where even the shortest forms overflow, they give way to the fixed lines, which hold the user's focus. */
function fitReply(session: Session, sections: readonly Section[]): string {
  const { redactor, countTokens } = session;
  const whole = redactor.text(fitSections(sections, session));
  if (countTokens(whole) <= session.maxTokens) return whole;
  const within = (write: (maxTokens: number) => string) => (maxTokens: number) => {
    const text = cutToFit(redactor.text(write(maxTokens)), { maxTokens, countTokens });
    return countTokens(text) <= maxTokens ? text : '…';
  };
  const cut = sections.map((section) => (typeof section === 'function' ? within(section) : section));
  return cutToFit(redactor.text(fitSections(cut, session)), session);
}

/** Every text for a model ends here, so this is where the budget and redaction are guaranteed. */
export function writeReply(session: Session, parts: readonly ReplyPart[], sent: Set<string>): string {
  const fresh = new Set<string>();
  let legendRoom = session.maxTokens / 2;
  const sections = parts.map((part) => {
    if (typeof part !== 'object') return part;
    const { legend } = part;
    const tokens = session.countTokens(legend);
    // A legend that would crowd out what it explains waits for a later reply.
    if (sent.has(legend) || fresh.has(legend) || tokens > legendRoom) return undefined;
    legendRoom -= tokens;
    fresh.add(legend);
    return legend;
  });
  const text = fitReply(session, sections);
  for (const legend of fresh) if (text.includes(legend)) sent.add(legend);
  return text;
}
