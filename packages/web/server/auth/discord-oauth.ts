import {
  type OAuthPort,
  type OAuthTokens,
  OAuthUnavailable,
  PRODUCT_VERSION,
  type SessionUser,
} from '@bleep/core';
import { z } from 'zod';
import type { WebOptions } from '../options';

const READ_MS = 5_000;
/** Longer, because giving up on a token request that then succeeds loses the only valid token. */
const TOKEN_MS = 10_000;

const id = z.string().regex(/^\d{1,20}$/);
const image = z.string().nullable().default(null);
const userSchema = z.object({ id, username: z.string(), avatar: image });
const guildsSchema = z.array(
  z.object({
    id,
    name: z.string(),
    icon: image,
    owner: z.boolean().default(false),
    permissions: z.string().regex(/^\d+$/),
  }),
);
const tokensSchema = z
  .object({ access_token: z.string(), refresh_token: z.string(), expires_in: z.number() })
  .transform(
    (reply): OAuthTokens => ({
      accessToken: reply.access_token,
      refreshToken: reply.refresh_token,
      expiresInSeconds: reply.expires_in,
    }),
  );
const problemSchema = z.object({ error: z.string(), retry_after: z.number() }).partial().catch({});

/** Discord turned down the installation's own credentials. Only the operator can mend that. */
export class ClientRefused extends OAuthUnavailable {}

/** The calls made with a person's own token. */
export function createDiscordOAuth({ discord, publicUrl }: Pick<WebOptions, 'discord' | 'publicUrl'>) {
  async function call<T>(path: string, schema: z.ZodType<T>, init: RequestInit): Promise<T | 'refused'> {
    const headers = { ...init.headers, 'User-Agent': `DiscordBot (${publicUrl}, ${PRODUCT_VERSION})` };
    const signal = AbortSignal.timeout(init.body ? TOKEN_MS : READ_MS);
    const response = await fetch(`${discord.url}/api/v10${path}`, { ...init, headers, signal }).catch(() => {
      throw new OAuthUnavailable(`Discord did not answer ${path}`);
    });
    const body: unknown = await response.json().catch(() => undefined);
    const answer = response.ok ? schema.safeParse(body).data : undefined;
    if (answer) return answer;

    const { error, retry_after } = problemSchema.parse(body);
    if (error === 'invalid_client') throw new ClientRefused('Discord refused the client id or secret');
    if (init.body ? error === 'invalid_grant' : response.status === 401) return 'refused';
    const seconds = retry_after ?? Number(response.headers.get('Retry-After'));
    throw new OAuthUnavailable(
      `Discord answered ${path} with status ${response.status}`,
      seconds > 0 ? Math.ceil(seconds * 1000) : undefined,
    );
  }

  const bearer = (token: string) => ({ headers: { Authorization: `Bearer ${token}` } });
  const grant = (fields: Record<string, string>) =>
    call('/oauth2/token', tokensSchema, {
      method: 'POST',
      body: new URLSearchParams({
        ...fields,
        client_id: discord.clientId,
        client_secret: discord.clientSecret,
      }),
    });

  const port: OAuthPort = {
    fetchGuilds: (token) => call('/users/@me/guilds', guildsSchema, bearer(token)),
    refresh: (refresh_token) => grant({ grant_type: 'refresh_token', refresh_token }),
  };
  return {
    ...port,
    grant,
    fetchUser: (token: string) => call<SessionUser>('/users/@me', userSchema, bearer(token)),
  };
}

export type DiscordOAuth = ReturnType<typeof createDiscordOAuth>;
