import {
  ENDPOINT_SET,
  formatMinutes,
  PRODUCT_NAME,
  PRODUCT_VERSION,
  sessionShortage,
} from '@bleep/core/shared';
import { z } from 'zod';
import type { Discord } from '../runtime/discord';
import { type Finding, findings, TIMEOUT_MS } from './finding';

/** Application flags. Each intent has one for a bot that Discord has reviewed and one for a small bot. */
const INTENTS = [
  { name: 'Message Content Intent', bits: (1 << 18) | (1 << 19) },
  { name: 'Server Members Intent', bits: (1 << 14) | (1 << 15) },
];

const application = z.object({
  id: z.string(),
  name: z.string(),
  flags: z.number().default(0),
  redirect_uris: z.array(z.string().nullable()).optional(),
  interactions_endpoint_url: z.string().nullish(),
});
type Application = z.infer<typeof application>;

const gateway = z.object({
  shards: z.number(),
  session_start_limit: z.object({ total: z.number(), remaining: z.number(), reset_after: z.number() }),
});

function request({ url }: Discord, path: string, authorization: string, body?: URLSearchParams) {
  return fetch(`${url}/api/v10${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      Authorization: authorization,
      'User-Agent': `DiscordBot (${PRODUCT_NAME}, ${PRODUCT_VERSION})`,
    },
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
}

function describeLimit({ headers }: Response): string {
  const minutes = Math.ceil(Number(headers.get('Retry-After')) / 60);
  return minutes > 0
    ? `Discord is limiting this bot, and says to wait ${formatMinutes(minutes)}.`
    : "Discord is blocking this machine's address, which can last an hour or a day. Others at the same address can cause that.";
}

function checkIntents({ membersIntent }: Discord, { flags }: Application): Finding {
  const { ok, failed } = findings('Intents');
  const needed = INTENTS.slice(0, membersIntent ? 2 : 1);
  const off = needed.filter(({ bits }) => !(flags & bits));
  const list = (intents: typeof INTENTS) => intents.map(({ name }) => name).join(' and ');
  return off.length === 0
    ? ok(`Discord allows ${list(needed)}.`)
    : failed(`Turn on ${list(off)} on the Bot page of the Discord developer portal.`);
}

async function checkSignIn(discord: Discord, { id, redirect_uris }: Application): Promise<Finding> {
  const { ok, warning, failed } = findings('Sign-in');
  const { clientId, clientSecret, publicUrl } = discord;
  if (id !== clientId)
    return failed(`The token belongs to another application, so set DISCORD_CLIENT_ID to ${id}.`);
  // Revoking a token that does not exist changes nothing, but needs the right secret.
  const basic = `Basic ${Buffer.from(`${clientId}:${clientSecret}`).toString('base64')}`;
  const revoked = await request(
    discord,
    '/oauth2/token/revoke',
    basic,
    new URLSearchParams({ token: 'none' }),
  );
  if (revoked?.status === 401) {
    return failed(
      'Discord refused DISCORD_CLIENT_SECRET, so reset it on the OAuth2 page of the developer portal.',
    );
  }
  // Discord's answer may leave the list out, so its absence proves nothing.
  const redirect = `${publicUrl}/auth/discord/callback`;
  return redirect_uris?.includes(redirect)
    ? ok(`Discord will send people back to ${redirect}.`)
    : warning(
        `Check that ${redirect} is among the Redirects on the OAuth2 page of the Discord developer portal.`,
      );
}

function checkCommands({ interactions_endpoint_url }: Application): Finding {
  const { ok, failed } = findings('Commands');
  return interactions_endpoint_url ? failed(ENDPOINT_SET) : ok('Discord sends them to the bot.');
}

async function checkSessions(discord: Discord): Promise<Finding> {
  const { ok, warning, failed } = findings('Sessions');
  const response = await request(discord, '/gateway/bot', `Bot ${discord.token}`);
  if (response?.status === 429) return failed(describeLimit(response));
  const { data } = gateway.safeParse(await response?.json().catch(() => undefined));
  if (!data) return warning('Discord did not say how many are left, so try again later.');
  const shortage = sessionShortage(data.session_start_limit, data.shards);
  const { remaining, total } = data.session_start_limit;
  return shortage ? failed(shortage) : ok(`${remaining} of today's ${total} connections are left.`);
}

/** Over REST alone, because Discord allows a bot only so many gateway sessions a day. */
export async function checkDiscord(discord: Discord): Promise<Finding[]> {
  const { ok, failed } = findings('Token');
  const response = await request(discord, '/applications/@me', `Bot ${discord.token}`);
  if (!response)
    return [failed(`Discord could not be reached at ${discord.url}, so check this machine's network.`)];
  if (response.status === 401) {
    return [failed('Discord refused DISCORD_TOKEN, so reset it on the Bot page of the developer portal.')];
  }
  if (response.status === 429) return [failed(describeLimit(response))];
  const { data } = application.safeParse(await response.json().catch(() => undefined));
  if (!data) return [failed(`Discord gave an unexpected answer (${response.status}), so try again later.`)];
  return [
    ok(`Discord knows it as ${JSON.stringify(data.name)}.`),
    checkIntents(discord, data),
    checkCommands(data),
    await checkSessions(discord),
    await checkSignIn(discord, data),
  ];
}
