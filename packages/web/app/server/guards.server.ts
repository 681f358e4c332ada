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

export async function requireUser({ context }: Args) {
  return guarded(context, context.access.requireSession());
}

/**
 * The guild that the address names, or else the one chosen in the picker. The person must manage or moderate it, and
 * it must have the bot, or they go to the picker. A link that is opened before signing in is kept until afterwards.
 */
export async function requireShownGuild(args: Args & { request: Request }): Promise<GuildAccess> {
  const { context, request } = args;
  const { searchParams } = new URL(request.url);
  const named = searchParams.get('guild');
  const { selectedGuildId } = await context.access.requireSession().catch(async (thrown) => {
    const failure = context.explain(thrown);
    // An open page that loads again is no link: its person may just have logged out.
    const isLink = request.headers.get('Sec-Fetch-Dest') !== 'empty';
    if (!isLink || failure.code !== 'signed_out') throw refusalResponse(failure);
    const link = searchParams.size ? searchParams : new URLSearchParams({ tab: 'overview' });
    throw redirect('/', { headers: { 'Set-Cookie': await context.access.rememberLink(link) } });
  });
  const guildId = named ?? selectedGuildId;
  if (!guildId) throw redirect('/servers');
  return guarded(context, context.access.requireGuild(guildId), {
    forbidden: '/servers?lost=right',
    bot_absent: '/servers?lost=bot',
  });
}

/** Null goes back to having no server selected. */
export function selectGuild({ context }: Args, guildId: string | null): Promise<void> {
  return guarded(context, context.access.select(guildId));
}

/** Never fails: in an outage the visitor gets the public page. */
export async function redirectIfSignedIn({ context }: Args): Promise<void> {
  if (await context.access.isSignedIn()) throw redirect('/servers');
}
