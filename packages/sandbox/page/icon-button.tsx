import type { LucideIcon } from 'lucide-react';

interface Props {
  icon: LucideIcon;
  label: string;
  className?: string;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, className = '', onClick }: Props) {
  return (
    <button type="button" className={`icon ${className}`} aria-label={label} title={label} onClick={onClick}>
      <Icon />
    </button>
  );
}
