import { clsx } from 'clsx';
import type { ButtonHTMLAttributes } from 'react';

interface SwitchProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onChange'> {
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ checked, onChange, ...props }: SwitchProps) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      onClick={() => onChange(!checked)}
      className={clsx(
        'relative h-6 w-11 shrink-0 rounded-full p-0.5 transition-colors before:absolute before:-inset-2 disabled:opacity-50',
        checked ? 'bg-[#1f9d5c]' : 'bg-line-strong',
      )}
      {...props}
    >
      <span
        className={clsx(
          'block size-5 rounded-full bg-white shadow-sm transition-transform',
          checked && 'translate-x-5',
        )}
      />
    </button>
  );
}
