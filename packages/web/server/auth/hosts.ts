/*
 * Discord returns only to the registered address, and a cookie is sent only to the host name that set it.
 * So a sign-in that starts under another name needs one more redirect, at its start or at its end.
 */

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

const areAliases = (a: string, b: string) => LOOPBACK.includes(a) && LOOPBACK.includes(b);

/** Where to start instead, for someone who came by a LAN address or a "www." that Discord does not know. */
export function canonicalStart(publicUrl: URL, asked: URL): string | undefined {
  if (asked.hostname === publicUrl.hostname || areAliases(asked.hostname, publicUrl.hostname))
    return undefined;
  // The mark stops a loop behind a proxy that rewrites the Host header.
  return asked.searchParams.has('moved') ? undefined : new URL(`${asked.pathname}?moved`, publicUrl).href;
}

/** Where to finish instead, so that someone who typed "localhost" is signed in there and not at 127.0.0.1. */
export function originalCallback(publicUrl: URL, asked: URL): string | undefined {
  const startedAt = asked.searchParams.get('state')?.split('_')[1];
  if (!startedAt || startedAt === asked.hostname || asked.searchParams.has('moved')) return undefined;
  if (!areAliases(startedAt, publicUrl.hostname)) return undefined;
  const target = new URL(`${asked.pathname}${asked.search}&moved`, publicUrl);
  target.hostname = startedAt;
  return target.href;
}
