import { clsx } from 'clsx';
import { type ButtonHTMLAttributes, forwardRef } from 'react';
import { Spinner } from './spinner';

const VARIANTS = {
  primary: 'bg-accent font-semibold text-on-accent hover:bg-accent-hover',
  secondary: 'border border-line-strong/45 bg-surface font-medium text-ink shadow-card hover:bg-sunken',
  ghost: 'font-medium text-muted hover:bg-ink/7 hover:text-ink',
  danger: 'border border-bad/30 bg-bad-soft font-medium text-bad hover:border-bad',
};

const SIZES = {
  sm: 'h-8 gap-1.5 px-2.5 text-[0.8125rem] [&_svg]:size-3.5',
  md: 'h-10 gap-2 px-3.5 text-sm [&_svg]:size-4',
  lg: 'h-12 gap-2.5 px-6 text-base [&_svg]:size-5',
  icon: 'size-9 [&_svg]:size-[1.125rem]',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For links that look like buttons. */
export function buttonClass({ variant = 'secondary', size = 'md', className }: Look = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center whitespace-nowrap rounded-lg [&_svg]:shrink-0',
    'disabled:pointer-events-none disabled:opacity-50 aria-disabled:pointer-events-none aria-disabled:opacity-60',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

type ButtonProps = Look & ButtonHTMLAttributes<HTMLButtonElement> & { busy?: boolean };

/** A busy button ignores presses but, unlike a disabled one, keeps the keyboard's focus. */
export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant, size, className, busy, children, onClick, ...props },
  ref,
) {
  return (
    <button
      ref={ref}
      type="button"
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={buttonClass({ variant, size, className: clsx(className, busy && '[&>svg]:hidden') })}
      {...props}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
});

export const IconButton = forwardRef<HTMLButtonElement, ButtonProps & { label: string }>(function IconButton(
  { label, ...props },
  ref,
) {
  return <Button ref={ref} variant="ghost" size="icon" aria-label={label} title={label} {...props} />;
});
