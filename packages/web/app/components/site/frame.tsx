import { PRODUCT_NAME, PRODUCT_VERSION } from '@bleep/core/shared';
import type { ReactNode } from 'react';
import { ThemeToggle } from '../theme-toggle';
import { buttonClass } from '../ui/button';
import { Brand } from './brand';
import { SmartLink } from './smart-link';
import { type Status, StatusBadge } from './status';

export const WIDTH = 'mx-auto w-full max-w-7xl px-5 sm:px-8';

export function TopBar({ children }: { children: ReactNode }) {
  return (
    <header className="sticky top-0 z-30 border-b bg-page">
      <SmartLink
        href="#content"
        className={buttonClass({
          variant: 'primary',
          className: 'absolute top-3 left-3 z-10 not-focus:sr-only',
        })}
      >
        Skip to content
      </SmartLink>
      <div className={`${WIDTH} flex h-16 items-center gap-1.5`}>
        <Brand />
        {children}
      </div>
    </header>
  );
}

export function ThemeButton() {
  return (
    <span className="flex noscript:hidden">
      <ThemeToggle />
    </span>
  );
}

/** Columns of links, each by its label. */
type Columns = Record<string, Record<string, string>>;

export function Footer({ columns, status }: { columns: Columns; status: Status }) {
  return (
    <footer className="border-t">
      <div className={`${WIDTH} grid gap-10 py-14 md:grid-cols-[1fr_auto]`}>
        <div className="flex flex-col items-start gap-4">
          <Brand />
          <p className="max-w-xs text-sm leading-6 text-muted">
            A swear filter for Discord. Free forever, and yours to host if you like.
          </p>
          <StatusBadge status={status} />
        </div>
        <nav aria-label="Footer" className="grid grid-cols-2 gap-x-8 text-sm sm:gap-x-24">
          {Object.entries(columns).map(([title, links]) => (
            <div key={title}>
              <h2 className="eyebrow mb-2">{title}</h2>
              <ul>
                {Object.entries(links).map(([label, href]) => (
                  <li key={label}>
                    <SmartLink href={href} className="inline-block py-1.5 hover:underline">
                      {label}
                    </SmartLink>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
      </div>
      <div className={WIDTH}>
        <div className="flex flex-wrap justify-between gap-x-6 gap-y-1 border-t py-6 text-xs text-muted">
          <p>{`© 2025 ${PRODUCT_NAME} · v${PRODUCT_VERSION} · MIT licence`}</p>
          <p>Not affiliated with Discord.</p>
        </div>
      </div>
    </footer>
  );
}
