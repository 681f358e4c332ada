import { PRODUCT_NAME } from '@bleep/core/shared';
import { clsx } from 'clsx';

/** A speech bubble behind a censor bar. */
export function LogoMark({ className = 'size-8' }: { className?: string }) {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className={clsx('shrink-0', className)}>
      <path
        className="fill-accent"
        d="M9 2h14a8 8 0 0 1 8 8v8a8 8 0 0 1-8 8h-9l-6.4 4.7A1 1 0 0 1 6 29.9v-4.5A8 8 0 0 1 1 18v-8a8 8 0 0 1 8-8Z"
      />
      <rect
        className="fill-on-accent"
        x="6.5"
        y="10.5"
        width="19"
        height="7"
        rx="1.5"
        transform="rotate(-7 16 14)"
      />
    </svg>
  );
}

export function Logo() {
  return (
    <span className="inline-flex items-center gap-2.5 text-xl font-extrabold tracking-tight">
      <LogoMark />
      {PRODUCT_NAME}
    </span>
  );
}
