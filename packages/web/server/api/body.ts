import { checkJsonSize, isRefusal } from '@bleep/core';
import express, { type Request, type Response } from 'express';
import { HttpError } from '../failure';
import type { Operation } from '../operations/operation';
import { BODY_LIMITS, tooLarge } from '../security/limits';

// Whatever the declared type, because `curl -d` calls everything a form. Other sites are stopped by their origin.
const any = { type: () => true };
const PARSERS = {
  json: express.json({ ...any, limit: BODY_LIMITS.json }),
  list: express.json({
    ...any,
    limit: BODY_LIMITS.large,
    verify: (_, __, bytes) => checkJsonSize(bytes, 'request'),
  }),
  file: express.raw({ ...any, limit: BODY_LIMITS.large }),
};

/** The parser's own errors quote the body, which may be a message under test. */
function refusalFor({ type, limit }: { type?: string; limit?: number }): HttpError {
  if (type === 'entity.too.large' && limit) return tooLarge(limit);
  if (type?.endsWith('.unsupported')) return new HttpError('unsupported_type', 'Send the body as UTF-8.');
  if (type === 'entity.parse.failed') return new HttpError('invalid', 'The body is not a valid JSON object.');
  return new HttpError('invalid', 'The body could not be read.');
}

export async function readInput(kind: Operation['body'], request: Request, response: Response) {
  if (kind && request.is('multipart')) {
    const wanted = kind === 'file' ? "the file's bytes" : 'JSON';
    throw new HttpError('unsupported_type', `Send ${wanted} as the body, not a multipart form.`);
  }
  if (kind) {
    await new Promise<void>((resolve, reject) =>
      PARSERS[kind](request, response, (error) =>
        error ? reject(isRefusal(error) ? error : refusalFor(error)) : resolve(),
      ),
    );
  }
  const { guildId: _, ...named } = request.params;
  const given = kind === 'json' || kind === 'list' ? request.body : request.query;
  // Passed over in the query, it would send a named list's words to the main list.
  const { list } = request.query;
  return {
    input: Array.isArray(given) ? given : { ...(list !== undefined && { list }), ...given, ...named },
    bytes: request.body instanceof Uint8Array ? request.body : undefined,
  };
}
