import type { ChatFocus } from '@tracebrief/assistant/chat';
import { Activity, ArrowUpDown, Flame, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { trace: Activity, insight: Lightbulb, task: Flame, request: ArrowUpDown };

/** What a question is about. */
export function FocusChip({
  focus,
  title,
  children,
}: {
  focus: ChatFocus;
  title: string;
  children?: ReactNode;
}) {
  const Icon = ICONS[focus.type];
  return (
    <span className="focus-chip" title={title}>
      <Icon /> <span>{title}</span> {children}
    </span>
  );
}
