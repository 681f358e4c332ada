import type { IncomingHttpHeaders } from 'node:http';
import type { RequestHandler } from 'express';
import { HttpError } from '../failure';

/**
 * Whether a browser sent this for a page that is not ours. SameSite cookies are not enough: another port or a
 * sibling subdomain is the same site. A script sends neither header, and holds the cookie by its own right.
 */
export function isCrossOrigin(publicUrl: URL, headers: IncomingHttpHeaders): boolean {
  const { origin, host, 'sec-fetch-site': site } = headers;
  if (origin === undefined) return site === 'cross-site' || site === 'same-site';
  return origin !== publicUrl.origin && origin !== `${publicUrl.protocol}//${host}`;
}

export function refuseCrossOriginWrites(publicUrl: URL): RequestHandler {
  return (request, _response, next) => {
    const reads = request.method === 'GET' || request.method === 'HEAD';
    if (reads || !isCrossOrigin(publicUrl, request.headers)) return next();
    next(
      new HttpError('cross_site', `That request came from another site. Open ${publicUrl.origin} instead.`),
    );
  };
}

const isHost = (host: string) => /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`);

/** Addresses are built from these headers further on, so they have to make one. */
export const refuseBrokenHost: RequestHandler = (request, _response, next) => {
  const hosts = [request.get('Host') ?? '', ...(request.get('X-Forwarded-Host')?.split(/\s*,\s*/) ?? [])];
  if (hosts.every(isHost) && request.originalUrl.startsWith('/')) return next();
  next(new HttpError('invalid', 'The Host header is not a host name.'));
};
