import type { LoaderFunctionArgs } from '@remix-run/node';
import { loadDashboard } from '../dashboard/data/load.server';

/** The dashboard's data for a named server. Private to the page: integrations use /api. */
export async function loader(args: LoaderFunctionArgs) {
  const guildId = new URL(args.request.url).searchParams.get('guild') ?? '';
  return Response.json(await loadDashboard(args, guildId), { headers: { 'Cache-Control': 'no-store' } });
}
