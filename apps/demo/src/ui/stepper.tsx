import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './icon-button.js';

interface Props {
  /** What is stepped through, such as `call`. */
  noun: string;
  onStep(by: -1 | 1): void;
  children: ReactNode;
}

export const Stepper = ({ noun, onStep, children }: Props) => (
  <span className="stepper">
    <span aria-live="polite">{children}</span>
    <IconButton label={`Previous ${noun}`} icon={ChevronLeft} onClick={() => onStep(-1)} />
    <IconButton label={`Next ${noun}`} icon={ChevronRight} onClick={() => onStep(1)} />
  </span>
);
