import type { ChatFocus } from '@tracebrief/assistant/chat';

/** Questions to start with, by focus. */
export const QUESTIONS: Record<ChatFocus['type'], readonly string[]> = {
  trace: ['What should I fix first?', 'Where does the time go?', 'Is any third party to blame?'],
  insight: ['What does this insight mean here, and how do I fix it?', 'How much would a fix save?'],
  task: ['Why does this take so long?', 'How can I make this faster?', 'What started this work?'],
  request: ['Why is this request slow?', 'Why does it start when it does?'],
};
