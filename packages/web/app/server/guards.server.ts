import type { AppLoadContext } from '@remix-run/node';
import { redirect } from '@remix-run/react';
import type { GuildAccess } from '../../server/auth/access';
import type { Failure } from '../../server/failure';

/** A loader's or an action's arguments. */
interface Args {
  context: AppLoadContext;
}

/** A refusal as Remix understands it: a redirect, or a response for the error screen. */
export function refusalResponse({ status, code, error }: Failure, redirects: Record<string, string> = {}) {
  const target = code === 'signed_out' ? '/' : redirects[code];
  return target ? redirect(target) : Response.json({ success: false, code, error }, { status });
}

async function guarded<T>(context: AppLoadContext, work: Promise<T>, redirects?: Record<string, string>) {
  try {
    return await work;
  } catch (thrown) {
    throw refusalResponse(context.explain(thrown), redirects);
  }
}

/** `guilds` holds only those that the person manages. */
export async function requireUser({ context }: Args) {
  const { user, guilds, selectedGuildId } = await guarded(context, context.access.requireSession());
  return { user, guilds, selectedGuildId };
}

/** The person manages this guild, and it has the bot. */
export function requireGuild({ context }: Args, guildId: unknown): Promise<GuildAccess> {
  return guarded(context, context.access.requireGuild(guildId));
}

/** As `requireGuild`, for the guild chosen in the picker. Without a usable choice, it goes to the picker. */
export async function requireSelectedGuild(args: Args): Promise<GuildAccess> {
  const { context } = args;
  const { selectedGuildId } = await requireUser(args);
  if (!selectedGuildId) throw redirect('/servers');
  return guarded(context, context.access.requireGuild(selectedGuildId), { bot_absent: '/servers' });
}

/** Null goes back to having no server selected. */
export function selectGuild({ context }: Args, guildId: string | null): Promise<void> {
  return guarded(context, context.access.select(guildId));
}

/** Never fails: in an outage the visitor gets the public page. */
export async function redirectIfSignedIn({ context }: Args): Promise<void> {
  if (await context.access.isSignedIn()) throw redirect('/servers');
}
