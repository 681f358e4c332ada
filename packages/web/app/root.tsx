import { PRODUCT_NAME } from '@bleep/core/shared';
import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import type { LinksFunction, MetaFunction } from '@remix-run/node';
import { Links, Meta, Outlet, Scripts, ScrollRestoration } from '@remix-run/react';
import { type ReactNode, useContext, useEffect } from 'react';
import { scrollKey } from './components/site/use-anchor';
import { SlowNavigation } from './components/slow-navigation';
import { NonceContext } from './lib/nonce';
import { THEME_SCRIPT } from './lib/theme';
import icon from './styles/icon.svg?url';
import styles from './styles/index.css?url';

export { ErrorScreen as ErrorBoundary } from './components/error-screen';

export const links: LinksFunction = () => [
  { rel: 'stylesheet', href: styles },
  { rel: 'preload', href: inter, as: 'font', type: 'font/woff2', crossOrigin: 'anonymous' },
  { rel: 'icon', href: icon, type: 'image/svg+xml' },
];

export const meta: MetaFunction = () => [{ title: PRODUCT_NAME }];

export function Layout({ children }: { children: ReactNode }) {
  const nonce = useContext(NonceContext);
  useEffect(() => {
    document.documentElement.dataset.hydrated = 'true';
  }, []);
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: a constant that must run before first paint */}
        <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
        <Meta />
        <Links />
      </head>
      <body>
        {children}
        <ScrollRestoration nonce={nonce} getKey={scrollKey} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

export default function App() {
  return (
    <>
      <Outlet />
      <SlowNavigation />
    </>
  );
}
