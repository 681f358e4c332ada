import { useNavigation } from '@remix-run/react';
import { clsx } from 'clsx';
import { ConfirmProvider } from '../../components/ui/confirm';
import { Spinner } from '../../components/ui/spinner';
import { Toaster } from '../../components/ui/toast';
import { useDashboard } from '../data/context';
import { useLive } from '../data/use-live';
import { WriteQueue } from '../data/write-queue';
import { Banners } from './banners';
import { Header } from './header';
import { OpenTab } from './open-tab';
import { MobileMenu, Sidebar } from './sidebar';
import { useFocusKeeper } from './use-focus-keeper';

export function Shell() {
  const dashboard = useDashboard();
  const connection = useLive(dashboard);
  useFocusKeeper();
  const loading = useNavigation().state !== 'idle';
  return (
    <ConfirmProvider>
      <WriteQueue>
        <a
          href="#content"
          className="fixed top-2 left-2 z-50 rounded-lg bg-accent px-4 py-2 font-medium text-on-accent not-focus:sr-only"
        >
          Skip to content
        </a>
        <div className="flex min-h-dvh">
          <Sidebar />
          <div className="min-w-0 flex-1">
            <Header connection={connection} menu={<MobileMenu />} />
            <main
              id="content"
              tabIndex={-1}
              aria-busy={loading}
              className="relative mx-auto max-w-7xl p-4 outline-none sm:p-6 xl:px-8"
            >
              <div className={clsx('space-y-4', loading && 'opacity-50 transition-opacity delay-300')}>
                <Banners />
                <OpenTab />
              </div>
              {loading && (
                <div role="status" className="pointer-events-none absolute inset-0 animate-late">
                  <Spinner className="sticky top-[40dvh] left-1/2 size-8 text-accent" />
                  <span className="sr-only">Loading...</span>
                </div>
              )}
            </main>
          </div>
        </div>
        <Toaster />
      </WriteQueue>
    </ConfirmProvider>
  );
}
