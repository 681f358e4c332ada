import type { LoaderFunctionArgs } from '@remix-run/node';
import { loadDashboard } from '../dashboard/data/load.server';
import { requireGuild } from '../server/guards.server';

/** The dashboard's data for a named server. Private to the page: integrations use /api. */
export async function loader(args: LoaderFunctionArgs) {
  const guildId = new URL(args.request.url).searchParams.get('guild') ?? '';
  return Response.json(await loadDashboard(args, await requireGuild(args, guildId)), {
    headers: { 'Cache-Control': 'no-store' },
  });
}
