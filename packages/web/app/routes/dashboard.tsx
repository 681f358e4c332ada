import { PRODUCT_NAME } from '@bleep/core/shared';
import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import {
  type ClientActionFunctionArgs,
  type ClientLoaderFunctionArgs,
  isRouteErrorResponse,
  type ShouldRevalidateFunction,
  useLoaderData,
  useLocation,
  useNavigate,
} from '@remix-run/react';
import { useEffect } from 'react';
import { runOperation } from '../dashboard/data/action.server';
import { DashboardContext } from '../dashboard/data/context';
import { type Dashboard, loadDashboard } from '../dashboard/data/load.server';
import { inTurn, isLoading, nextTurn } from '../dashboard/data/loads';
import { refresh } from '../dashboard/data/refresh';
import { rememberTimeZone } from '../dashboard/data/time-zone';
import type { Answer } from '../dashboard/data/use-operation';
import { Shell } from '../dashboard/shell/shell';
import { TAB_LABELS } from '../dashboard/tabs';
import { requireShownGuild } from '../server/guards.server';

export { OutageScreen as ErrorBoundary } from '../dashboard/shell/outage-screen';

export const meta: MetaFunction<typeof loader> = ({ data }) => [
  { title: data ? `${TAB_LABELS[data.tab]} · ${data.guild.name} · ${PRODUCT_NAME}` : PRODUCT_NAME },
  { name: 'robots', content: 'noindex' },
];

export async function loader(args: LoaderFunctionArgs): Promise<Dashboard> {
  return loadDashboard(args, await requireShownGuild(args));
}

export function action(args: ActionFunctionArgs) {
  return runOperation(args);
}

/** What this window shows. Set by an effect, so never on the server. */
let shown: { data: Dashboard; search: string } | undefined;

export function clientLoader({ request, serverLoader }: ClientLoaderFunctionArgs) {
  const current = shown;
  const named = new URL(request.url).searchParams.get('guild');
  return current && (!named || named === current.data.guild.id)
    ? inTurn(request.signal, () => refresh(request, current))
    : serverLoader();
}

/** A write that gets no answer becomes a toast. Left alone it would replace the page, and its edits. */
export async function clientAction({ serverAction }: ClientActionFunctionArgs): Promise<Answer> {
  try {
    const outcome = await serverAction<typeof action>();
    return outcome.changed ? { ...outcome, shownFrom: nextTurn() } : outcome;
  } catch (error) {
    if (error instanceof Response) throw error;
    const reason: unknown = isRouteErrorResponse(error) ? (error.data?.error ?? error.data) : null;
    return { ok: false, error: typeof reason === 'string' ? reason : null };
  }
}

/** Any answer cancels the loads under way, so even one that changed nothing must then load in their place. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ actionResult, defaultShouldRevalidate }) =>
  actionResult ? actionResult.changed === true || isLoading() : defaultShouldRevalidate;

export default function DashboardRoute() {
  const data = useLoaderData<typeof loader>() as Dashboard;
  const { search } = useLocation();
  useEffect(rememberTimeZone, []);
  useEffect(() => {
    shown = { data, search };
    return () => {
      shown = undefined;
    };
  }, [data, search]);

  // An address without a server means the one last picked, which another window may change.
  const navigate = useNavigate();
  const guildId = data.guild.id;
  useEffect(() => {
    if (!new URLSearchParams(search).has('guild'))
      navigate(`?guild=${guildId}${search.replace('?', '&')}`, { replace: true, preventScrollReset: true });
  }, [guildId, search, navigate]);
  return (
    <DashboardContext.Provider value={data}>
      <Shell key={data.guild.id} />
    </DashboardContext.Provider>
  );
}
