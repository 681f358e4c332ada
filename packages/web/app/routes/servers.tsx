import { inviteUrl, PRODUCT_NAME } from '@bleep/core/shared';
import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { data, redirect, useLoaderData } from '@remix-run/react';
import { requestTimeZone } from '../dashboard/data/time-zone';
import { formatTime, SHORT_TIME } from '../dashboard/parts/format';
import { Picker } from '../dashboard/picker/picker';
import type { Server } from '../dashboard/picker/server-card';
import { dashboardUrl } from '../dashboard/tabs';
import { requireUser, selectGuild } from '../server/guards.server';

export { OutageScreen as ErrorBoundary } from '../dashboard/shell/outage-screen';

export const meta: MetaFunction = () => [
  { title: `Your servers · ${PRODUCT_NAME}` },
  { name: 'robots', content: 'noindex' },
];

export async function loader(args: LoaderFunctionArgs) {
  const { user, listGuilds, selectedGuildId } = await requireUser(args);
  // A window that lost its server must not be sent on to the one that another window has selected.
  if (selectedGuildId && !new URL(args.request.url).searchParams.has('lost')) throw redirect('/dashboard');

  const { core, discord, explain } = args.context;
  const guilds = await listGuilds();
  const ids = guilds.map(({ id }) => id);
  const [modes, backups, health] = await Promise.all([
    core.guilds.modes(ids),
    core.transfer.listBackups(ids),
    core.status.health(),
  ]).catch((thrown: unknown) => {
    const { status, error } = explain(thrown);
    throw Response.json({ error }, { status });
  });

  const servers = guilds.map(({ id, name, icon, access }): Server => {
    const mode = modes.get(id);
    const kept =
      mode || access !== 'manager'
        ? undefined
        : backups.find((one) => one.guild_id === id && one.reason === 'removal');
    return {
      id,
      name,
      icon,
      access,
      state: mode && health.bot === 'down' ? 'offline' : (mode ?? 'absent'),
      invite: inviteUrl({ discordUrl: discord.url, clientId: discord.clientId, guildId: id }),
      removal: kept
        ? { id: kept.id, until: formatTime(kept.expires_at, SHORT_TIME, requestTimeZone(args.request)) }
        : null,
    };
  });
  return {
    user: { id: user.id, username: user.username, avatar: user.avatar },
    cdnUrl: discord.cdnUrl,
    servers: servers.sort((a, b) => Number(a.state === 'absent') - Number(b.state === 'absent')),
  };
}

/** Selects the server that the form names. A form that names none, as Back sends, clears the selection. */
export async function action(args: ActionFunctionArgs) {
  await requireUser(args);
  const guildId = new URLSearchParams(await args.request.text()).get('guild');
  try {
    await selectGuild(args, guildId);
  } catch (thrown) {
    // The card was out of date: the bot or the right has gone since it was drawn.
    if (!(thrown instanceof Response) || ![403, 409].includes(thrown.status)) throw thrown;
    return data(await thrown.json(), thrown.status);
  }
  return redirect(guildId ? dashboardUrl(guildId) : '/servers');
}

export const shouldRevalidate = () => true;

export default function ServersRoute() {
  return <Picker {...useLoaderData<typeof loader>()} />;
}
