import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import { IconButton } from './button';

export const OVERLAY = 'fixed inset-0 z-40 animate-fade bg-black/55';

interface DialogProps {
  title: string;
  description: ReactNode;
  role?: 'dialog' | 'alertdialog';
  wide?: boolean;
  /** Its fields are optional, so none takes the focus. */
  forReading?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A sheet at the foot of a phone's screen, centred elsewhere. */
export function Dialog({
  title,
  description,
  role = 'dialog',
  wide,
  forReading,
  onClose,
  children,
}: DialogProps) {
  // Radix gives focus back only to a trigger of its own.
  const [opener] = useState(() => globalThis.document?.activeElement);
  const content = useRef<HTMLDivElement>(null);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={clsx(OVERLAY, 'flex items-end justify-center sm:items-center sm:p-6')}>
          <Radix.Content
            ref={content}
            role={role}
            // A field if there is one, never a button: the first might be one that erases something.
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              const field = forReading
                ? null
                : content.current?.querySelector<HTMLElement>('input, textarea');
              (field ?? content.current)?.focus();
            }}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            onInteractOutside={(event) => {
              if (event.target instanceof Element && event.target.closest('[data-sonner-toaster]'))
                event.preventDefault();
            }}
            className={clsx(
              'relative max-h-[90dvh] w-full animate-rise overflow-y-auto rounded-t-2xl border bg-surface p-5 shadow-pop outline-none sm:rounded-2xl sm:p-6',
              wide ? 'sm:max-w-xl' : 'sm:max-w-md',
            )}
          >
            <Radix.Title className="pr-8 text-lg font-semibold tracking-tight wrap-anywhere">
              {title}
            </Radix.Title>
            <Radix.Description className="mt-1 mb-4 text-sm text-muted wrap-anywhere">
              {description}
            </Radix.Description>
            {children}
            <IconButton label="Close" className="absolute top-4 right-4" onClick={onClose}>
              <X />
            </IconButton>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** `sticky` keeps the buttons in view under content that scrolls. */
export function DialogActions({ sticky, children }: { sticky?: boolean; children: ReactNode }) {
  const pinned =
    'sticky -bottom-5 -mx-5 -mb-5 border-t bg-surface px-5 py-3 sm:-bottom-6 sm:-mx-6 sm:-mb-6 sm:px-6';
  return (
    <div className={clsx('mt-5 flex flex-col-reverse gap-2 sm:flex-row sm:justify-end', sticky && pinned)}>
      {children}
    </div>
  );
}
