import { extraPermissions } from '@bleep/core/shared';
import type { LoaderFunctionArgs } from '@remix-run/node';
import { requireGuild } from '../../server/guards.server';
import { tabOf } from '../tabs';
import { requestTimeZone } from './time-zone';
import { loadView } from './views.server';

/** The shell and the open tab. A tab that cannot load leaves the shell standing, to say why. */
export async function loadDashboard(args: LoaderFunctionArgs, guildId: string) {
  const { user, guild } = await requireGuild(args, guildId);
  const { core, discord, explain } = args.context;
  const params = new URL(args.request.url).searchParams;
  const tab = tabOf(params);
  const timeZone = requestTimeZone(args.request);

  const [health, content] = await Promise.all([
    core.status.health(),
    loadView(tab, { core, guildId, params, timeZone }).then(
      (view) => ({ view, error: null }),
      (error: unknown) => ({ view: null, error: explain(error).error }),
    ),
  ]);
  const settings = health.database === 'up' ? (await core.rules.config(guildId))?.settings : undefined;

  return {
    user: { id: user.id, username: user.username, avatar: user.avatar },
    guild: { id: guild.id, name: guild.name, icon: guild.icon },
    cdnUrl: discord.cdnUrl,
    invite: {
      discordUrl: discord.url,
      clientId: discord.clientId,
      guildId,
      extra: settings ? extraPermissions(settings) : [],
    },
    health,
    filter: settings ? { enabled: settings.enabled, logOnly: settings.log_only } : null,
    now: core.now().toISOString(),
    timeZone,
    tab,
    ...content,
  };
}

export type Dashboard = Awaited<ReturnType<typeof loadDashboard>> & {
  /** Why the last refresh failed, when older data is shown in its place. */
  stale?: string;
  /** Its place among the loads that the browser began. */
  turn?: number;
};
