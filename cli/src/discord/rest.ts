// The few calls that the commands make to Discord. They open no gateway session, of which a bot has only so many.
import { setTimeout as sleep } from 'node:timers/promises';
import { formatMinutes, PRODUCT_NAME, PRODUCT_VERSION, SetupError } from '@bleep/core';
import { z } from 'zod';
import { TIMEOUT_MS } from '../doctor/finding';

export interface BotAccess {
  url: string;
  token: string;
}

/** A short rate limit is waited out. */
const LONGEST_WAIT_SECONDS = 5;
const SERVERS_PER_PAGE = 200;

const application = z.object({
  id: z.string(),
  name: z.string(),
  flags: z.number().default(0),
  bot_public: z.boolean().optional(),
  privacy_policy_url: z.string().nullish(),
  redirect_uris: z.array(z.string().nullable()).optional(),
  interactions_endpoint_url: z.string().nullish(),
});
export type Application = z.infer<typeof application>;

const server = z.object({
  id: z.string(),
  name: z.string(),
  approximate_member_count: z.number().default(0),
});
export type Server = z.infer<typeof server>;

/** Undefined if Discord does not answer. */
export function request(url: string, path: string, authorization: string, init: RequestInit = {}) {
  return fetch(`${url}/api/v10${path}`, {
    ...init,
    headers: {
      Authorization: authorization,
      'User-Agent': `DiscordBot (${PRODUCT_NAME}, ${PRODUCT_VERSION})`,
    },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
}

function describeLimit(seconds: number): string {
  return seconds > 0
    ? `Discord is limiting this bot, and says to wait ${formatMinutes(Math.ceil(seconds / 60))}.`
    : "Discord is blocking this machine's address, which can last an hour or a day. Others at the same address can cause that.";
}

/** Throws a `SetupError` if Discord cannot be reached, refuses the token or makes it wait long. */
export async function callAsBot(access: BotAccess, path: string, method = 'GET'): Promise<Response> {
  const response = await request(access.url, path, `Bot ${access.token}`, { method });
  const temporary = { temporary: true };
  if (!response)
    throw new SetupError(
      `Discord could not be reached at ${access.url}, so check this machine's network.`,
      temporary,
    );
  if (response.status === 401)
    throw new SetupError(
      'Discord refused DISCORD_TOKEN, so reset it on the Bot page of the developer portal.',
    );
  if (response.status !== 429) return response;
  const seconds = Number(response.headers.get('Retry-After'));
  if (!(seconds > 0 && seconds <= LONGEST_WAIT_SECONDS))
    throw new SetupError(describeLimit(seconds), temporary);
  await sleep(seconds * 1_000);
  return callAsBot(access, path, method);
}

export const unexpected = ({ status }: Response) =>
  new SetupError(`Discord gave an unexpected answer (${status}), so try again later.`, { temporary: true });

async function read<T>(access: BotAccess, path: string, schema: z.ZodType<T>): Promise<T> {
  const response = await callAsBot(access, path);
  const { data } = schema.safeParse(await response.json().catch(() => undefined));
  if (data === undefined) throw unexpected(response);
  return data;
}

export const readApplication = (access: BotAccess) => read(access, '/applications/@me', application);

export async function readServers(access: BotAccess): Promise<Server[]> {
  const servers: Server[] = [];
  for (;;) {
    const after = servers.length > 0 ? `&after=${servers.at(-1)?.id}` : '';
    const page = await read(
      access,
      `/users/@me/guilds?with_counts=true&limit=${SERVERS_PER_PAGE}${after}`,
      z.array(server),
    );
    servers.push(...page);
    if (page.length < SERVERS_PER_PAGE) return servers;
  }
}
