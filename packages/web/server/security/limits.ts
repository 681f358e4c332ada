import { formatCount, LIMITS } from '@bleep/core';
import type { RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { HttpError } from '../failure';

/** A minute, for each address, in each web process. */
export const RATE_LIMITS = {
  requests: 3_000,
  'sign-in requests': 300,
  'exports, imports and previews': 300,
} as const;

const MEGABYTE = 1024 * 1024;

export const BODY_LIMITS = {
  json: MEGABYTE / 4,
  /** Files, and lists of words. */
  large: LIMITS.fileBytes,
  /** A form that carries the largest file, even as base64. */
  form: LIMITS.fileBytes * 1.5,
} as const;

export function tooLarge(limit: number): HttpError {
  const size = limit < MEGABYTE ? `${limit / 1024} KB` : `${limit / MEGABYTE} MB`;
  return new HttpError('too_large', `That request is larger than ${size}.`);
}

export function limitRate(kind: keyof typeof RATE_LIMITS): RequestHandler {
  const limit = RATE_LIMITS[kind];
  const message = `Too many ${kind}: the limit is ${formatCount(limit)} a minute. Wait a moment and try again.`;
  return rateLimit({
    windowMs: 60_000,
    limit,
    standardHeaders: 'draft-7',
    legacyHeaders: false,
    // Its checks print stack traces about proxy headers, which any visitor can send.
    validate: false,
    handler: (_request, _response, next) => next(new HttpError('rate_limited', message)),
  });
}

/** Remix reads a form whole, so its size has to be known, and refused, beforehand. */
export const limitForms: RequestHandler = (request, _response, next) => {
  if (request.headers['transfer-encoding']) {
    return next(new HttpError('length_required', 'Send the form with a Content-Length header.'));
  }
  next(Number(request.headers['content-length']) > BODY_LIMITS.form ? tooLarge(BODY_LIMITS.form) : undefined);
};
