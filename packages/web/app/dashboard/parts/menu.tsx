import { DropdownMenu } from 'radix-ui';
import { type ReactNode, useRef } from 'react';

interface MenuProps {
  trigger: ReactNode;
  items: { label: string; hint?: string; onSelect(): void }[];
}

export function Menu({ trigger, items }: MenuProps) {
  const button = useRef<HTMLButtonElement>(null);
  const chosen = useRef<() => void>();
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger ref={button} asChild>
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={6}
          collisionPadding={12}
          // Once focus is back on the trigger, so that a dialog which the item opens returns it there.
          onCloseAutoFocus={() => {
            if (chosen.current) button.current?.focus();
            chosen.current?.();
            chosen.current = undefined;
          }}
          className="z-30 min-w-48 max-w-72 animate-fade rounded-xl border bg-surface p-1 shadow-pop outline-none"
        >
          {items.map(({ label, hint, onSelect }) => (
            <DropdownMenu.Item
              key={label}
              onSelect={() => {
                chosen.current = onSelect;
              }}
              className="cursor-pointer rounded-lg px-3 py-2 text-sm font-medium outline-none data-highlighted:bg-sunken"
            >
              {label}
              {hint && <span className="block text-xs font-normal text-muted">{hint}</span>}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
