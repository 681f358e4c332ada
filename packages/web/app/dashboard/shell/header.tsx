import { Form } from '@remix-run/react';
import { ArrowLeft, BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { ThemeToggle } from '../../components/theme-toggle';
import { Badge } from '../../components/ui/badge';
import { Button, buttonClass } from '../../components/ui/button';
import { useDashboard } from '../data/context';
import type { Connection } from '../data/use-live';
import { useWriteQueue } from '../data/write-queue';
import { Avatar } from '../parts/avatar';
import { SignOut } from '../parts/sign-out';

const CONNECTIONS = {
  connecting: { tone: 'neutral', label: 'Connecting' },
  live: { tone: 'good', label: 'Live' },
  lost: { tone: 'warn', label: 'Reconnecting' },
} as const;

export function Header({ connection, menu }: { connection: Connection; menu: ReactNode }) {
  const { user, guild, cdnUrl } = useDashboard();
  const { tone, label } = CONNECTIONS[connection];
  return (
    <header className="sticky top-0 z-20 flex h-16 items-center gap-0.5 border-b bg-page px-2 sm:gap-1 sm:px-4">
      {menu}
      <Form method="post" action="/servers" replace className="flex">
        <Button
          type="submit"
          variant="ghost"
          busy={useWriteQueue().isBehind}
          title="Back to your servers"
          className="max-sm:px-2.5"
        >
          <ArrowLeft /> <span className="max-sm:sr-only">Back</span>
        </Button>
      </Form>
      <div className="mx-1 min-w-0 leading-tight sm:mr-3 sm:border-l sm:pl-4">
        <p className="truncate text-sm font-semibold">Guild Dashboard</p>
        <p className="truncate text-xs text-muted lg:hidden">{guild.name}</p>
      </div>
      <Badge
        dot
        tone={tone}
        role="status"
        title={`Live updates: ${label.toLowerCase()}`}
        className="mr-auto max-sm:bg-transparent"
      >
        <span className="max-sm:sr-only">{label}</span>
      </Badge>
      <a
        href="/docs"
        target="_blank"
        rel="noreferrer"
        title="Documentation"
        className={buttonClass({ variant: 'ghost', className: 'max-md:px-2.5' })}
      >
        <BookOpen /> <span className="max-md:sr-only">Documentation</span>
      </a>
      <ThemeToggle />
      <p className="ml-2 flex items-center gap-2 border-l pr-1 pl-4 text-sm font-medium max-sm:hidden">
        <Avatar cdnUrl={cdnUrl} user={user} />
        <span className="max-w-32 truncate">{user.username}</span>
      </p>
      <SignOut label="Logout" />
    </header>
  );
}
