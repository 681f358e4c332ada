import { counted, isSnowflake, RETENTION, SetupError } from '@bleep/core';
import { type Config, findConfig } from '../config/config';
import { type BotAccess, callAsBot, readServers, type Server, unexpected } from '../discord/rest';
import { findDiscord } from '../runtime/discord';

/** Anyone can name a server, and a control character would reach the operator's terminal. */
const nameOf = ({ name }: Server) => name.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\ufffd');

async function findServers(config: Config): Promise<{ access: BotAccess; servers: Server[] }> {
  const access = await findDiscord(config);
  const servers = await readServers(access).catch((error) => {
    if (!config.sandbox) throw error;
    throw new SetupError(
      'DISCORD_TOKEN is not set and the sandbox is not running, so run "bleep init" or "bleep start" first.',
    );
  });
  return { access, servers };
}

/** From Discord, which also knows those that added the bot while it was stopped. */
export async function listServers({ json }: { json?: boolean }): Promise<void> {
  const config = findConfig();
  const { servers } = await findServers(config);
  const isAllowed = (id: string) => config.env.ALLOWED_SERVERS?.has(id) ?? true;
  for (const server of servers) {
    const { id, name, approximate_member_count: members } = server;
    const state = isAllowed(id) ? '' : 'not allowed';
    const columns = [id.padEnd(20), counted(members, 'member').padStart(16), state, nameOf(server)];
    console.log(
      json
        ? JSON.stringify({ id, name, members, allowed: isAllowed(id) })
        : columns.filter(Boolean).join('  '),
    );
  }
  if (!json) console.log(`The bot is in ${counted(servers.length, 'server')}.`);
}

export async function leaveServer(id: string): Promise<void> {
  if (!isSnowflake(id)) throw new SetupError('Give the id of a server, as "bleep servers" lists it.');
  const { access, servers } = await findServers(findConfig());
  const server = servers.find((one) => one.id === id);
  if (!server)
    throw new SetupError(`The bot is not in a server with the id ${id}. "bleep servers" lists its servers.`);
  const response = await callAsBot(access, `/users/@me/guilds/${id}`, 'DELETE');
  if (!response.ok) throw unexpected(response);
  console.log(
    `Left ${nameOf(server)}. Its data is deleted unless the bot is invited back within ${RETENTION.removalGraceHours} hours.`,
  );
}
