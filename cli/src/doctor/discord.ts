import { counted, ENDPOINT_SET, PRIVACY_PATH, SetupError, sessionShortage } from '@bleep/core';
import { z } from 'zod';
import { type Application, callAsBot, readApplication, readServers, request } from '../discord/rest';
import type { Discord } from '../runtime/discord';
import { type Finding, findings } from './finding';

/** Application flags. Each intent has one for a bot that Discord has reviewed and one for a small bot. */
const MESSAGE_CONTENT = { name: 'Message Content Intent', bits: (1 << 18) | (1 << 19) };
export const SERVER_MEMBERS = { name: 'Server Members Intent', bits: (1 << 14) | (1 << 15) };
const INTENTS = [MESSAGE_CONTENT, SERVER_MEMBERS];

const gateway = z.object({
  shards: z.number(),
  session_start_limit: z.object({ total: z.number(), remaining: z.number(), reset_after: z.number() }),
});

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
  const revoked = await request(discord.url, '/oauth2/token/revoke', basic, {
    method: 'POST',
    body: new URLSearchParams({ token: 'none' }),
  });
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
  const response = await callAsBot(discord, '/gateway/bot');
  const { data } = gateway.safeParse(await response.json().catch(() => undefined));
  if (!data) return warning('Discord did not say how many are left, so try again later.');
  const shortage = sessionShortage(data.session_start_limit, data.shards);
  const { remaining, total } = data.session_start_limit;
  return shortage ? failed(shortage) : ok(`${remaining} of today's ${total} connections are left.`);
}

async function checkServers(discord: Discord, { bot_public }: Application, allowed?: ReadonlySet<string>) {
  const { ok, warning } = findings('Servers');
  if (!allowed)
    return bot_public
      ? warning(
          'Anyone can add the bot to a server. To stop that, set ALLOWED_SERVERS, or in the developer portal set Install Link to None on the Installation page and then turn off Public Bot on the Bot page.',
        )
      : ok('Only you can add the bot to a server.');
  const others = (await readServers(discord)).filter(({ id }) => !allowed.has(id));
  return others.length > 0
    ? warning(
        `The bot will leave ${counted(others.length, 'server')} that ALLOWED_SERVERS lacks. "bleep servers" shows which.`,
      )
    : ok('The bot is in no server that ALLOWED_SERVERS lacks.');
}

function checkPrivacy({ publicUrl }: Discord, { privacy_policy_url }: Application): Finding {
  const { ok, warning } = findings('Privacy');
  return privacy_policy_url
    ? ok('The application links to a privacy policy.')
    : warning(
        `Discord's terms ask for a privacy policy, so paste ${publicUrl}${PRIVACY_PATH} into Privacy Policy URL on the General Information page of the developer portal.`,
      );
}

/** For a `catch`: a call that Discord did not take is that subject's failure. */
const failureOf = (subject: string) => (error: unknown) => {
  if (error instanceof SetupError) return findings(subject).failed(error.message);
  throw error;
};

export async function checkDiscord(
  discord: Discord,
  allowedServers?: ReadonlySet<string>,
): Promise<Finding[]> {
  const application = await readApplication(discord).catch(failureOf('Token'));
  if ('outcome' in application) return [application];
  return [
    findings('Token').ok(`Discord knows it as ${JSON.stringify(application.name)}.`),
    checkIntents(discord, application),
    checkCommands(application),
    await checkSessions(discord).catch(failureOf('Sessions')),
    await checkSignIn(discord, application),
    await checkServers(discord, application, allowedServers).catch(failureOf('Servers')),
    checkPrivacy(discord, application),
  ];
}
