import { formatCount, PRODUCT_VERSION } from '@bleep/core/shared';
import { Link, useNavigation } from '@remix-run/react';
import { clsx } from 'clsx';
import {
  ChartSpline,
  Hash,
  Inbox,
  Menu,
  PanelLeftClose,
  PanelLeftOpen,
  ScrollText,
  SlidersHorizontal,
  Users,
  WholeWord,
  X,
} from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState } from 'react';
import { Logo, LogoMark } from '../../components/logo';
import { IconButton } from '../../components/ui/button';
import { OVERLAY } from '../../components/ui/dialog';
import { useDashboard } from '../data/context';
import { Avatar, GuildIcon } from '../parts/avatar';
import { dashboardUrl, TAB_LABELS, TABS_FOR, tabOf } from '../tabs';

const ICONS = {
  overview: ChartSpline,
  words: WholeWord,
  logs: ScrollText,
  review: Inbox,
  channels: Hash,
  roles: Users,
  settings: SlidersHorizontal,
};

function Navigation({ collapsed, onSelect }: { collapsed?: boolean; onSelect?(): void }) {
  const { tab: open, guild, cdnUrl, inReview } = useDashboard();
  const { location } = useNavigation();
  const current = location?.pathname === '/dashboard' ? tabOf(new URLSearchParams(location.search)) : open;
  return (
    <>
      <div
        title={guild.name}
        className={clsx(
          'mx-4 mt-2 flex items-center gap-3 rounded-xl p-1.5',
          !collapsed && 'border bg-ink/4',
        )}
      >
        <GuildIcon cdnUrl={cdnUrl} guild={guild} className="size-9 rounded-lg" />
        <p className={clsx('line-clamp-3 text-sm font-semibold wrap-anywhere', collapsed && 'sr-only')}>
          {guild.name}
        </p>
      </div>
      <nav aria-label="Dashboard" className="flex-1 space-y-1 overflow-y-auto p-4">
        {TABS_FOR[guild.access].map((tab) => {
          const Icon = ICONS[tab];
          return (
            <Link
              key={tab}
              to={dashboardUrl(guild.id, tab)}
              onClick={onSelect}
              title={collapsed ? TAB_LABELS[tab] : undefined}
              aria-current={tab === current ? 'page' : undefined}
              className={clsx(
                'relative flex h-11 items-center gap-3 rounded-lg px-3.5 text-[0.9375rem]',
                tab === current
                  ? 'bg-accent font-semibold text-on-accent'
                  : 'font-medium text-muted hover:bg-ink/7 hover:text-ink',
              )}
            >
              <Icon className="size-5 shrink-0" />
              <span className={clsx(collapsed && 'sr-only')}>{TAB_LABELS[tab]}</span>
              {tab === 'review' && inReview > 0 && (
                <span
                  className={clsx(
                    'min-w-5 rounded-full px-1.5 text-center text-xs/5 font-bold tabular-nums',
                    tab === current ? 'bg-on-accent text-accent' : 'bg-accent text-on-accent',
                    collapsed ? 'absolute -top-1 -right-1' : 'ml-auto',
                  )}
                >
                  {formatCount(inReview)} <span className="sr-only">open</span>
                </span>
              )}
            </Link>
          );
        })}
      </nav>
    </>
  );
}

function Status({ collapsed }: { collapsed?: boolean }) {
  const { health, stale, error } = useDashboard();
  const [label, colour] =
    health.bot === 'down'
      ? ['Offline', 'bg-bad']
      : health.ok && !stale && !error
        ? ['Online', 'bg-good']
        : ['Degraded', 'bg-warn'];
  const text = `${label} • v${PRODUCT_VERSION}`;
  return (
    <p
      title={text}
      className="flex h-9 items-center gap-2.5 whitespace-nowrap px-3.5 text-[0.8125rem] text-muted"
    >
      <span className={clsx('size-2 rounded-full', colour)} />
      <span className={clsx(collapsed && 'sr-only')}>{text}</span>
    </p>
  );
}

export function Sidebar() {
  const [collapsed, setCollapsed] = useState(false);
  return (
    <aside
      className={clsx(
        'panel-dark sticky top-0 flex h-dvh shrink-0 flex-col border-r max-lg:hidden',
        collapsed ? 'w-20' : 'w-72',
      )}
    >
      <div className="flex h-16 shrink-0 items-center px-6">{collapsed ? <LogoMark /> : <Logo />}</div>
      <Navigation collapsed={collapsed} />
      <div className={clsx('flex items-center justify-between border-t p-3', collapsed && 'flex-col')}>
        <Status collapsed={collapsed} />
        <IconButton
          label={collapsed ? 'Expand sidebar' : 'Collapse sidebar'}
          onClick={() => setCollapsed(!collapsed)}
        >
          {collapsed ? <PanelLeftOpen /> : <PanelLeftClose />}
        </IconButton>
      </div>
    </aside>
  );
}

export function MobileMenu() {
  const { user, cdnUrl, inReview } = useDashboard();
  const [open, setOpen] = useState(false);
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <IconButton label="Open menu" className="relative lg:hidden">
          <Menu />
          {inReview > 0 && <span className="absolute top-1.5 right-1 size-2 rounded-full bg-accent" />}
        </IconButton>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className={OVERLAY} />
        <Dialog.Content
          aria-describedby={undefined}
          className="panel-dark fixed inset-y-0 left-0 z-40 flex w-80 max-w-[88vw] animate-slide flex-col shadow-pop"
        >
          <Dialog.Title className="sr-only">Menu</Dialog.Title>
          <div className="flex h-16 shrink-0 items-center justify-between pr-3 pl-6">
            <Logo />
            <IconButton label="Close menu" onClick={() => setOpen(false)}>
              <X />
            </IconButton>
          </div>
          <Navigation onSelect={() => setOpen(false)} />
          <div className="flex items-center gap-2 border-t py-3 pl-5 text-sm font-medium">
            <Avatar cdnUrl={cdnUrl} user={user} />
            <span className="flex-1 truncate">{user.username}</span>
            <Status />
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
