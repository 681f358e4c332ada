import type { Context } from '../context';
import type { OAuthTokens } from './oauth-port';

interface StoredTokens {
  accessToken: string;
  refreshToken: string;
  /** Milliseconds since the epoch. */
  renewAt: number;
}

/** Renewing early leaves time to try again if Discord is down just then. */
const RENEW_AT_SHARE_OF_LIFE = 0.9;

const owner = (userId: string) => `oauth tokens ${userId}`;

export function sealTokens({ cipher, now }: Context, userId: string, tokens: OAuthTokens): string {
  const { accessToken, refreshToken, expiresInSeconds } = tokens;
  const renewAt = +now() + expiresInSeconds * 1000 * RENEW_AT_SHARE_OF_LIFE;
  const stored: StoredTokens = { accessToken, refreshToken, renewAt };
  return cipher.seal(JSON.stringify(stored), owner(userId));
}

/** Undefined after a change of the secret key. */
export function openTokens({ cipher }: Context, userId: string, sealed: string): StoredTokens | undefined {
  const text = cipher.open(sealed, owner(userId));
  return text === undefined ? undefined : JSON.parse(text);
}
