import { PRODUCT_NAME } from '@bleep/core/shared';
import { useActionData, useRevalidator, useSearchParams } from '@remix-run/react';
import { ServerOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Logo } from '../../components/logo';
import { ThemeToggle } from '../../components/theme-toggle';
import { Card } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { SearchInput } from '../../components/ui/input';
import { Notice } from '../../components/ui/notice';
import { rememberTimeZone } from '../data/time-zone';
import { Avatar } from '../parts/avatar';
import { SignOut } from '../parts/sign-out';
import { type Server, ServerCard } from './server-card';

const SEARCH_FROM = 10;
const LOSSES = new Map([
  ['right', 'You have no right to open that server. It takes Manage Server, or one of its moderator roles.'],
  ['bot', `${PRODUCT_NAME} is not in that server.`],
]);

interface PickerProps {
  user: { id: string; username: string; avatar: string | null };
  servers: Server[];
  cdnUrl: string;
}

export function Picker({ user, servers, cdnUrl }: PickerProps) {
  const [params] = useSearchParams();
  const problem = useActionData<{ error: string }>()?.error ?? LOSSES.get(params.get('lost') ?? '');
  const [search, setSearch] = useState('');
  const found = servers.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));

  useEffect(rememberTimeZone, []);
  // The invite opens in another tab, so the card changes when the admin comes back from it.
  const { revalidate } = useRevalidator();
  useEffect(() => {
    const check = () => navigator.onLine && revalidate();
    window.addEventListener('focus', check);
    return () => window.removeEventListener('focus', check);
  }, [revalidate]);

  return (
    <>
      <header className="border-b bg-surface">
        <div className="mx-auto flex h-16 max-w-5xl items-center gap-1 px-4 sm:px-6">
          <Logo />
          <div className="flex-1" />
          <ThemeToggle />
          <p className="ml-2 flex items-center gap-2 border-l pr-1 pl-4 text-sm font-medium">
            <Avatar cdnUrl={cdnUrl} user={user} />
            <span className="max-w-32 truncate max-sm:sr-only">{user.username}</span>
          </p>
          <SignOut label="Sign Out" />
        </div>
      </header>
      <main className="mx-auto max-w-5xl space-y-6 px-4 py-8 sm:px-6 sm:py-16">
        <div className="pb-2">
          <h1 className="text-3xl font-bold tracking-tight sm:text-4xl">Choose Your Discord Server</h1>
          <p className="mt-2 text-muted">
            Pick a server to manage, or add {PRODUCT_NAME} to another. It starts filtering the moment it
            joins.
          </p>
        </div>
        {problem && <Notice role="alert" tone="warn" title={problem} />}
        {servers.length >= SEARCH_FROM && (
          <SearchInput
            label="Search servers"
            className="sm:max-w-xs"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        {found.length ? (
          <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
            {found.map((server) => (
              <li key={server.id} className="min-w-0">
                <ServerCard server={server} cdnUrl={cdnUrl} />
              </li>
            ))}
          </ul>
        ) : (
          <Card>
            <EmptyState icon={ServerOff} title="No Servers Found">
              {servers.length
                ? 'None of your servers has that name.'
                : "You need administrator permissions to set up a server. Ask its owner for the 'Manage Server' permission, or create your own server in Discord."}
            </EmptyState>
          </Card>
        )}
      </main>
    </>
  );
}
