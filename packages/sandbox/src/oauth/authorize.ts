import { randomBytes } from 'node:crypto';
import type { Request, Response } from 'express';
import { findGuild, findPerson } from '../control/find';
import { isLoopback } from '../loopback';
import { CLIENT_ID } from '../world/credentials';
import { ControlError } from '../world/errors';
import { inviteBot } from '../world/guilds';
import type { User } from '../world/model';
import { can, namesOf } from '../world/permissions';
import { BOT } from '../world/seed';
import { trim, type World } from '../world/world';
import { type PageChoice, renderPage } from './page';

export type Codes = Map<string, { userId: string; scopes: string[]; redirectUri: string; expiresAt: number }>;

const SCOPES = ['identify', 'email', 'guilds', 'guilds.members.read', 'bot', 'applications.commands'];
const CODE_LIFETIME_MS = 10 * 60_000;

const linkWith = (query: URLSearchParams, changes: Record<string, string>) =>
  `?${new URLSearchParams({ ...Object.fromEntries(query), ...changes })}`;

/** Any address of the web app counts as registered, under any of loopback's names. */
function isRegistered({ settings: { webUrl } }: World, uri: string): boolean {
  if (!URL.canParse(uri) || !/^https?:/.test(uri)) return false;
  if (!webUrl) return isLoopback(uri);
  const [given, web] = [new URL(uri), new URL(webUrl)];
  return given.origin === web.origin || (isLoopback(uri) && isLoopback(webUrl) && given.port === web.port);
}

function describe(world: World, user: User): string {
  const managed = world.guildsOf(user.id).filter((guild) => can(guild, user.id, 'ManageGuild'));
  const names = managed.slice(0, 3).map(({ name }) => name);
  return names.length ? `Manages ${names.join(' and ')}` : 'Manages no server';
}

function personPage(world: World, query: URLSearchParams): string {
  const people = [...world.users.values()].filter((user) => !user.bot).slice(0, 25);
  const choices: PageChoice[] = people.map((user) => ({
    label: user.name,
    detail: describe(world, user),
    href: linkWith(query, { as: user.name }),
  }));
  if (query.has('redirect_uri')) {
    choices.push({
      label: 'Cancel',
      detail: 'Go back without signing in',
      href: linkWith(query, { cancel: '1' }),
    });
  }
  return renderPage(`Sign in to ${BOT.displayName}`, 'Pick who to be. Nobody here has a password.', choices);
}

/** Asks for a server, or adds the bot to the chosen one. Returns the page to show. */
function invite(world: World, query: URLSearchParams): { page: string; guildId?: string } {
  const bits = query.get('permissions') ?? '0';
  if (!/^\d{1,20}$/.test(bits)) throw new ControlError(400, 'permissions must be a decimal bit set.');
  const [as, guildId] = [query.get('as'), query.get('guild_id')];
  const person = as ? findPerson(world, as) : undefined;
  if (!person || !guildId) {
    const guilds = guildId ? [findGuild(world, guildId)] : [...world.guilds.values()];
    const choices = guilds
      .filter((guild) => !person || can(guild, person.id, 'ManageGuild'))
      .slice(0, 25)
      .map((guild) => {
        const { name } = person ?? world.user(guild.ownerId);
        const detail = `${BOT.id in guild.members ? 'Grant these permissions' : 'Add the bot'} as ${name}`;
        return { label: guild.name, detail, href: linkWith(query, { as: name, guild_id: guild.id }) };
      });
    const asked = namesOf(BigInt(bits)).map((name) => name.replace(/\B([A-Z])/g, ' $1'));
    const text = `It asks for: ${asked.join(', ') || 'no permissions'}.`;
    return { page: renderPage(`Add ${BOT.displayName} to a server`, text, choices) };
  }
  const guild = findGuild(world, guildId);
  if (!can(guild, person.id, 'ManageGuild')) {
    throw new ControlError(403, `${person.name} needs Manage Server in ${guild.name} to add a bot.`);
  }
  inviteBot(world, guild, BigInt(bits));
  const { webUrl } = world.settings;
  const next = [
    ...(webUrl
      ? [{ label: 'Dashboard', detail: 'Set the bot up', href: new URL('/dashboard', webUrl).href }]
      : []),
    { label: 'Chat', detail: 'Try it out', href: '/' },
  ];
  return {
    guildId: guild.id,
    page: renderPage(`${BOT.displayName} is in ${guild.name}`, 'You can close this tab.', next),
  };
}

function authorize(world: World, codes: Codes, query: URLSearchParams): string | URL {
  if (query.get('client_id') !== CLIENT_ID)
    throw new ControlError(400, 'Unknown application: check client_id.');
  const scopes = query.get('scope')?.split(' ') ?? [''];
  const unknown = scopes.find((scope) => !SCOPES.includes(scope));
  if (unknown !== undefined) throw new ControlError(400, `Invalid scope "${unknown}".`);
  const redirectUri = query.get('redirect_uri') ?? '';
  const isInvite = scopes.includes('bot');
  if (isInvite && !redirectUri) return invite(world, query).page;
  if (!isRegistered(world, redirectUri)) throw new ControlError(400, 'Invalid OAuth2 redirect_uri.');
  if (query.get('response_type') !== 'code') throw new ControlError(400, 'response_type must be "code".');

  const target = new URL(redirectUri);
  const [as, state] = [query.get('as'), query.get('state')];
  if (state !== null) target.searchParams.set('state', state);
  if (query.has('cancel')) {
    target.searchParams.set('error', 'access_denied');
    return target;
  }
  if (isInvite) {
    const { page, guildId } = invite(world, query);
    if (!guildId) return page;
    target.searchParams.set('guild_id', guildId);
  }
  if (!as) return personPage(world, query);
  const code = randomBytes(15).toString('base64url');
  codes.set(code, {
    userId: findPerson(world, as).id,
    scopes,
    redirectUri,
    expiresAt: Date.now() + CODE_LIFETIME_MS,
  });
  trim(codes, 1000);
  target.searchParams.set('code', code);
  return target;
}

export const authorizeHandler = (world: World, codes: Codes) => (request: Request, response: Response) => {
  try {
    const result = authorize(world, codes, new URL(request.originalUrl, world.url).searchParams);
    if (result instanceof URL) response.redirect(result.href);
    else response.send(result);
  } catch (error) {
    if (!(error instanceof ControlError)) throw error;
    response.status(error.status).send(renderPage('That did not work', error.message));
  }
};
