import { Readable } from 'node:stream';
import { type Request, type Response, Router } from 'express';
import { HttpError, handler } from '../failure';
import { ROUTES } from '../operations';
import { Download, type Method } from '../operations/operation';
import type { RunnerOf } from '../operations/runner';
import { readInput } from './body';

async function sendDownload(request: Request, response: Response, { name, contentType, content }: Download) {
  if (name) response.attachment(name);
  response.type(contentType);
  if (typeof content === 'string') return void response.send(content);
  if (request.method === 'HEAD' || response.destroyed) return void response.end();
  // As bytes, not objects: the next batch is read from the database only when the client has taken this one.
  const source = Readable.from(content, { objectMode: false });
  await new Promise((resolve, reject) => {
    response.once('close', resolve);
    source.once('error', reject).pipe(response);
  }).finally(() => source.destroy());
}

export function apiRouter(runnerOf: RunnerOf): Router {
  const router = Router();

  for (const { method, path, operation } of ROUTES) {
    const serve = handler(async (request, response) => {
      const read = () => readInput(operation.body, request, response);
      const result = await runnerOf(request, response)(operation, request.params.guildId, read);
      if (result instanceof Download) await sendDownload(request, response, result);
      else response.json({ success: true, ...result });
    });
    router[method.toLowerCase() as Lowercase<Method>](`/guild/:guildId${path}`, serve);
  }

  for (const path of new Set(ROUTES.map((route) => route.path))) {
    const allowed = ROUTES.filter((route) => route.path === path).map(({ method }) => method);
    router.all(`/guild/:guildId${path}`, (_request, response, next) => {
      response.set('Allow', allowed.join(', '));
      next(new HttpError('method_not_allowed', `That route takes ${allowed.join(' or ')}.`));
    });
  }
  return router.use((_request, _response, next) =>
    next(new HttpError('not_found', 'There is no such route.')),
  );
}
