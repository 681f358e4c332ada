import type { IncomingMessage } from 'node:http';

export function isLoopback(url: string): boolean {
  return URL.canParse(url) && ['127.0.0.1', 'localhost', '[::1]'].includes(new URL(url).hostname);
}

/**
 * The sandbox has no passwords, so a web page must not be able to reach it: the Host check stops a
 * name that resolves to this computer, and the Origin check stops every other site's scripts.
 */
export function isLocalRequest({ headers: { host, origin } }: IncomingMessage): boolean {
  return isLoopback(`http://${host}`) && (origin === undefined || origin === `http://${host}`);
}
