import { RETENTION } from '@bleep/core';
import { createCookie, createCookieSessionStorage } from '@remix-run/node';
import type { WebOptions } from '../options';

const SIGN_IN_SECONDS = 15 * 60;

export function createCookies({ publicUrl, secretKey }: Pick<WebOptions, 'publicUrl' | 'secretKey'>) {
  const { protocol, port } = new URL(publicUrl);
  const secure = protocol === 'https:';
  // Cookies ignore ports: without the suffix, two installations on one host would sign each other out.
  const name = (purpose: string) => `${secure ? '__Host-' : ''}bleep_${purpose}${port && `_${port}`}`;
  // Lax, not Strict: the return from Discord is a cross-site navigation.
  const options = { httpOnly: true, sameSite: 'lax', secure, path: '/' } as const;
  const session = createCookie(name('session'), { ...options, secrets: [secretKey] });
  const link = createCookie(name('link'), { ...options, maxAge: SIGN_IN_SECONDS });

  return {
    /** Holds the OAuth `state` between leaving for Discord and coming back. */
    signIn: createCookieSessionStorage({
      cookie: { ...options, secrets: [secretKey], name: name('sign_in'), maxAge: SIGN_IN_SECONDS },
    }),

    /** The query of a dashboard link that was opened before signing in. */
    writeLink: (query: URLSearchParams) => link.serialize(String(query)),
    async readLink(header: string | undefined): Promise<URLSearchParams | undefined> {
      const query: unknown = await link.parse(header ?? null);
      return typeof query === 'string' && query ? new URLSearchParams(query) : undefined;
    },
    clearLink: () => link.serialize('', { maxAge: 0, expires: new Date(0) }),

    async readToken(header: string | undefined): Promise<string | undefined> {
      const token: unknown = await session.parse(header ?? null).catch(() => undefined);
      return typeof token === 'string' && token ? token : undefined;
    },
    writeToken: (token: string) => session.serialize(token, { maxAge: RETENTION.sessionDays * 24 * 60 * 60 }),
    clearToken: () => session.serialize('', { maxAge: 0, expires: new Date(0) }),
  };
}

export type Cookies = ReturnType<typeof createCookies>;
