import { Menu as MenuIcon, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { buttonClass } from '../ui/button';

/** The top bar's menu on small screens. It is a disclosure, so it opens and closes without script too. */
export function Menu({ className, children }: { className: string; children: ReactNode }) {
  const ref = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const menu = ref.current;
    if (!menu) return;
    const onClick = ({ target }: MouseEvent) => {
      if (target instanceof Element && (!menu.contains(target) || target.closest('a'))) menu.open = false;
    };
    const onKey = ({ key }: KeyboardEvent) => {
      if (key !== 'Escape' || !menu.open) return;
      menu.open = false;
      menu.querySelector('summary')?.focus();
    };
    document.addEventListener('click', onClick);
    document.addEventListener('keydown', onKey);
    return () => {
      document.removeEventListener('click', onClick);
      document.removeEventListener('keydown', onKey);
    };
  }, []);
  return (
    <details ref={ref} className={`group/menu ${className}`}>
      <summary
        aria-label="Menu"
        className={buttonClass({ variant: 'ghost', size: 'icon', className: 'plain-summary' })}
      >
        <MenuIcon className="group-open/menu:hidden" />
        <X className="hidden group-open/menu:block" />
      </summary>
      <div className="absolute inset-x-0 top-full max-h-[calc(100dvh-4rem)] animate-fade overflow-y-auto overscroll-contain border-y bg-page p-5 shadow-pop">
        {children}
      </div>
    </details>
  );
}
