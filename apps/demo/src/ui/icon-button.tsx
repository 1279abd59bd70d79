import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

export function IconButton({
  label,
  icon: Icon,
  ...props
}: { label: string; icon: LucideIcon } & ComponentProps<'button'>) {
  return (
    <button type="button" className="button quiet icon" aria-label={label} title={label} {...props}>
      <Icon />
    </button>
  );
}
