import type { IncomingMessage } from 'node:http';
import { formatCount, LIMITS } from '@bleep/core';
import type { RequestHandler } from 'express';
import { ipKeyGenerator, MemoryStore, type Options, rateLimit } from 'express-rate-limit';
import proxyAddress from 'proxy-addr';
import { HttpError } from '../failure';

const WINDOW_MS = 60_000;

/** A minute, for each address, in each web process. */
export const RATE_LIMITS = {
  requests: 3_000,
  'sign-in requests': 300,
  'exports, imports and previews': 300,
  'socket connections': 600,
} as const;

const MEGABYTE = 1024 * 1024;

export const BODY_LIMITS = {
  json: MEGABYTE / 4,
  /** Files, and lists of words. */
  large: LIMITS.fileBytes,
  /** A form that carries every list at its longest. */
  form: LIMITS.fileBytes * 1.5,
} as const;

export function tooLarge(limit: number): HttpError {
  const size = limit < MEGABYTE ? `${limit / 1024} KB` : `${limit / MEGABYTE} MB`;
  return new HttpError('too_large', `That request is larger than ${size}.`);
}

function tooMany(kind: keyof typeof RATE_LIMITS): HttpError {
  const limit = formatCount(RATE_LIMITS[kind]);
  return new HttpError(
    'rate_limited',
    `Too many ${kind}: the limit is ${limit} a minute. Wait a moment and try again.`,
  );
}

export function limitRate(kind: keyof typeof RATE_LIMITS): RequestHandler {
  return rateLimit({
    windowMs: WINDOW_MS,
    limit: RATE_LIMITS[kind],
    standardHeaders: 'draft-7',
    legacyHeaders: false,
    // Its checks print stack traces about proxy headers, which any visitor can send.
    validate: false,
    handler: (_request, _response, next) => next(tooMany(kind)),
  });
}

/** Sockets never pass through Express, so they are counted here, by the address that it would use. */
export function limitSockets(proxies = 0) {
  const store = new MemoryStore();
  store.init({ windowMs: WINDOW_MS } as Options);
  return {
    async refusalOf(request: IncomingMessage): Promise<HttpError | undefined> {
      // A connection that has closed already has no address.
      const address = proxyAddress(request, (_address, hop) => hop < proxies) ?? '';
      const { totalHits } = await store.increment(ipKeyGenerator(address));
      return totalHits > RATE_LIMITS['socket connections'] ? tooMany('socket connections') : undefined;
    },
    close: () => store.shutdown(),
  };
}

/** Remix reads a form whole, so its size has to be known, and refused, beforehand. */
export const limitForms: RequestHandler = (request, _response, next) => {
  if (request.headers['transfer-encoding']) {
    return next(new HttpError('length_required', 'Send the form with a Content-Length header.'));
  }
  next(Number(request.headers['content-length']) > BODY_LIMITS.form ? tooLarge(BODY_LIMITS.form) : undefined);
};
