import { PRODUCT_NAME } from '@bleep/core/shared';
import { useLocation, useNavigation } from '@remix-run/react';
import { LogoMark } from './logo';
import { Spinner } from './ui/spinner';

const LOADING_TEXT: Record<string, string> = {
  '/dashboard': `Loading ${PRODUCT_NAME} Dashboard...`,
  '/servers': 'Loading your servers...',
};

/** Covers the page while a signed-in screen is slow to arrive. Tabs show their own spinner. */
export function SlowNavigation() {
  const target = useNavigation().location?.pathname;
  const { pathname } = useLocation();
  const text = target && target !== pathname ? LOADING_TEXT[target] : undefined;
  if (!text) return null;
  return (
    <div role="status" className="fixed inset-0 z-50 grid animate-late place-content-center gap-5 bg-page">
      <LogoMark className="mx-auto size-12" />
      <p className="flex items-center gap-2.5 font-medium text-muted">
        <Spinner />
        {text}
      </p>
    </div>
  );
}
