import { extraPermissions } from '@bleep/core/shared';
import type { LoaderFunctionArgs } from '@remix-run/node';
import type { GuildAccess } from '../../../server/auth/access';
import { tabOf } from '../tabs';
import { requestTimeZone } from './time-zone';
import { loadView, type View } from './views.server';

interface Content {
  view: View | null;
  /** Why there is no view. */
  error: string | null;
}

/** The shell and the open tab. A tab that cannot load leaves the shell standing, to say why. */
export async function loadDashboard(args: LoaderFunctionArgs, { user, guild, actor }: GuildAccess) {
  const guildId = guild.id;
  const { core, discord, explain } = args.context;
  const params = new URL(args.request.url).searchParams;
  const tab = tabOf(params);
  const now = core.now().toISOString();
  const timeZone = requestTimeZone(args.request);

  const [health, content] = await Promise.all([
    core.status.health(guildId),
    loadView(tab, { core, guildId, actor, access: guild.access, params, timeZone }).then(
      (view): Content => ({ view, error: null }),
      (error: unknown): Content => ({ view: null, error: explain(error).error }),
    ),
  ]);
  const [config, inReview] =
    health.database === 'up'
      ? await Promise.all([core.rules.config(guildId), core.review.count(guildId, actor)])
      : [];
  const settings = config?.settings;

  return {
    user: { id: user.id, username: user.username, avatar: user.avatar },
    guild,
    cdnUrl: discord.cdnUrl,
    invite: {
      discordUrl: discord.url,
      clientId: discord.clientId,
      guildId,
      extra: settings ? extraPermissions(settings) : [],
    },
    health,
    filter: settings ? { enabled: settings.enabled, logOnly: settings.log_only } : null,
    inReview: inReview ?? 0,
    now,
    timeZone,
    tab,
    ...content,
  };
}

export type Loaded = Awaited<ReturnType<typeof loadDashboard>>;
