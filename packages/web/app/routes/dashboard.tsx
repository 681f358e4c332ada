import { PRODUCT_NAME, within } from '@bleep/core/shared';
import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import {
  type ClientActionFunctionArgs,
  type ClientLoaderFunctionArgs,
  isRouteErrorResponse,
  useLoaderData,
  useLocation,
  useNavigate,
} from '@remix-run/react';
import { useEffect } from 'react';
import { runOperation } from '../dashboard/data/action.server';
import { DashboardContext } from '../dashboard/data/context';
import { loadDashboard } from '../dashboard/data/load.server';
import { rememberTimeZone } from '../dashboard/data/time-zone';
import type { Answer } from '../dashboard/data/use-operation';
import { type Load, useShown } from '../dashboard/data/use-shown';
import { Unavailable } from '../dashboard/shell/outage-screen';
import { Shell } from '../dashboard/shell/shell';
import { TAB_LABELS, tabOf } from '../dashboard/tabs';
import { requireShownGuild } from '../server/guards.server';

export { OutageScreen as ErrorBoundary } from '../dashboard/shell/outage-screen';

const LOAD_WAIT_MS = 20_000;

export const meta: MetaFunction<typeof loader> = ({ data, location }) => {
  const tab = TAB_LABELS[tabOf(new URLSearchParams(location.search))];
  return [
    { title: [tab, data?.dashboard?.guild.name, PRODUCT_NAME].filter(Boolean).join(' · ') },
    { name: 'robots', content: 'noindex' },
  ];
};

export async function loader(args: LoaderFunctionArgs) {
  return { dashboard: await loadDashboard(args, await requireShownGuild(args)) };
}

export function action(args: ActionFunctionArgs) {
  return runOperation(args);
}

/** The server's reason, or null if it gave no answer. A redirect is passed on. */
function reasonOf(error: unknown): string | null {
  if (error instanceof Response) throw error;
  const reason: unknown = isRouteErrorResponse(error) ? (error.data?.error ?? error.data) : null;
  return typeof reason === 'string' ? reason : null;
}

/** A load that fails becomes a banner. Left alone it would replace the page, and its edits. */
export async function clientLoader({ serverLoader }: ClientLoaderFunctionArgs): Promise<Load> {
  const begunAt = performance.now();
  try {
    return { begunAt, ...(await within(LOAD_WAIT_MS, serverLoader<typeof loader>(), null)) };
  } catch (error) {
    return { begunAt, failure: reasonOf(error) };
  }
}

/** And a write that fails becomes a toast. */
export async function clientAction({ serverAction }: ClientActionFunctionArgs): Promise<Answer> {
  try {
    const outcome = await serverAction<typeof action>();
    return outcome.changed ? { ...outcome, changedAt: performance.now() } : outcome;
  } catch (error) {
    return { ok: false, error: reasonOf(error) };
  }
}

export default function DashboardRoute() {
  const load = useLoaderData<typeof clientLoader>();
  const dashboard = useShown(load);
  useEffect(rememberTimeZone, []);

  // An address without a server means the one last picked, which another window may change.
  const { search } = useLocation();
  const navigate = useNavigate();
  const guildId = dashboard?.guild.id;
  useEffect(() => {
    if (guildId && !new URLSearchParams(search).has('guild'))
      navigate(`?guild=${guildId}${search.replace('?', '&')}`, { replace: true, preventScrollReset: true });
  }, [guildId, search, navigate]);

  if (!dashboard) return <Unavailable reason={load.failure ?? 'The server did not answer.'} />;
  return (
    <DashboardContext.Provider value={dashboard}>
      <Shell key={guildId} />
    </DashboardContext.Provider>
  );
}
