import { randomUUID } from 'node:crypto';
import type { OAuthTokens, SessionUser } from '@bleep/core';
import { type DiscordExtraParams, type DiscordProfile, DiscordStrategy } from 'remix-auth-discord';
import type { WebOptions } from '../options';
import type { DiscordOAuth } from './discord-oauth';

export const CALLBACK_PATH = '/auth/discord/callback';

export interface Grant {
  user: SessionUser;
  tokens: OAuthTokens;
}

/**
 * remix-auth-discord, at a configurable address. Its two requests go through our client, because its own have
 * no time limit and take a 401 from the user look-up for a signed-in person without an id.
 */
export class SignInStrategy extends DiscordStrategy<Grant> {
  /** `startedAt` is the host name in the address bar. It travels in `state`: see `hosts.ts`. */
  constructor(
    { discord, publicUrl }: WebOptions,
    private readonly oauth: DiscordOAuth,
    startedAt: string,
  ) {
    super(
      {
        clientID: discord.clientId,
        clientSecret: discord.clientSecret,
        callbackURL: new URL(CALLBACK_PATH, publicUrl).href,
        scope: ['identify', 'guilds'],
      },
      async ({ accessToken, refreshToken = '', extraParams, profile: { __json: user } }) => ({
        user: { id: user.id, username: user.username, avatar: user.avatar },
        tokens: { accessToken, refreshToken, expiresInSeconds: extraParams.expires_in },
      }),
    );
    this.authorizationURL = `${discord.url}/oauth2/authorize`;
    // The library declares this method private, and has no other way to add to the state.
    Object.assign(this, { generateState: () => `${randomUUID()}_${startedAt}` });
  }

  protected override async fetchAccessToken(code: string, params: URLSearchParams) {
    const tokens = await this.oauth.grant({ ...Object.fromEntries(params), code });
    if (tokens === 'refused') throw new Error('Discord refused the code');
    // The library's type fixes `expires_in` at the seven days of Discord's example.
    return { ...tokens, extraParams: { expires_in: tokens.expiresInSeconds } as DiscordExtraParams };
  }

  protected override async userProfile(accessToken: string): Promise<DiscordProfile> {
    const user = await this.oauth.fetchUser(accessToken);
    if (user === 'refused') throw new Error('Discord refused a token that it had just issued');
    const __json = { ...user, discriminator: '0', global_name: null };
    return { provider: this.name, id: user.id, displayName: user.username, __json };
  }
}
