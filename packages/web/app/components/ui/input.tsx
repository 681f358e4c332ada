import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { forwardRef, type InputHTMLAttributes, type TextareaHTMLAttributes } from 'react';

/** 16 px on phones, where Safari zooms in on anything smaller. */
export const CONTROL =
  'w-full min-w-0 rounded-lg border border-line-strong/70 bg-surface px-3 text-base text-ink placeholder:text-muted focus-visible:outline-offset-0 disabled:opacity-60 aria-invalid:border-bad sm:text-sm';

type InputProps = InputHTMLAttributes<HTMLInputElement>;

export const Input = forwardRef<HTMLInputElement, InputProps>(function Input({ className, ...props }, ref) {
  return <input ref={ref} className={clsx(CONTROL, 'h-10', className)} {...props} />;
});

export function Textarea({ className, ...props }: TextareaHTMLAttributes<HTMLTextAreaElement>) {
  return <textarea className={clsx(CONTROL, 'block py-2.5', className)} {...props} />;
}

export function SearchInput({ label, className, ...props }: InputProps & { label: string }) {
  return (
    <div className={clsx('relative', className)}>
      <Search className="pointer-events-none absolute top-3 left-3 size-4 text-muted" />
      <Input type="search" aria-label={label} placeholder={label} className="pl-9" {...props} />
    </div>
  );
}
