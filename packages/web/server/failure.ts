import { type Core, isOutage, isRefusal } from '@bleep/core';
import type { NextFunction, Request, RequestHandler, Response } from 'express';

const STATUSES = {
  invalid: 400,
  signed_out: 401,
  forbidden: 403,
  cross_site: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  bot_absent: 409,
  length_required: 411,
  too_large: 413,
  unsupported_type: 415,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type FailureCode = keyof typeof STATUSES;

export interface Failure {
  status: number;
  code: FailureCode;
  /** A sentence for the person. */
  error: string;
}

/** The web server's own refusals, beside core's. */
export class HttpError extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
  ) {
    super(message);
  }
}

export const DATABASE_AWAY =
  'The database is unreachable. Filtering goes on with the last known rules; try again in a moment.';

const failure = (code: FailureCode, error: string): Failure => ({ status: STATUSES[code], code, error });

/** What to tell the person. Anything unforeseen is reported to the operator, and its text is kept back. */
export function explain(core: Core, error: unknown): Failure {
  if (error instanceof HttpError || isRefusal(error)) return failure(error.code, error.message);
  if (isOutage(error)) return failure('unavailable', DATABASE_AWAY);
  if (error instanceof URIError) return failure('invalid', 'That address has a broken % escape.');
  core.reportError('web', error);
  return failure('internal', 'Something went wrong on the server. It has been logged.');
}

export function sendFailure(request: Request, response: Response, { status, code, error }: Failure): void {
  // A download that fails before its first byte has set these already.
  for (const header of ['Content-Disposition', 'Content-Type']) response.removeHeader(header);
  response.status(status).set('Cache-Control', 'no-store');
  if (code === 'unavailable') response.set('Retry-After', '5');
  // A person following a link reads the sentence; a program gets JSON.
  const isPage = !request.originalUrl.startsWith('/api/') && request.accepts('json', 'html') === 'html';
  if (isPage) response.type('text').send(error);
  else response.json({ success: false, code, error });
}

/** Express 4 does not wait for promises. */
export function handler(handle: (request: Request, response: Response) => Promise<unknown>): RequestHandler {
  return (request: Request, response: Response, next: NextFunction) =>
    void handle(request, response).catch(next);
}
