import { Readable } from 'node:stream';
import { type Core, createLanes } from '@bleep/core';
import { type Request, type Response, Router } from 'express';
import type { AccessOf } from '../auth/access';
import { HttpError, handler } from '../failure';
import { limitRate } from '../security/limits';
import { readBody } from './body';
import { guildRoutes } from './guild';
import { logRoutes } from './logs';
import { Download } from './route';
import { settingsRoutes } from './settings';
import { wordRoutes } from './words';

export const API_ROUTES = [...guildRoutes, ...settingsRoutes, ...wordRoutes, ...logRoutes];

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

export function apiRouter(core: Core, accessOf: AccessOf): Router {
  const router = Router();
  const costly = limitRate('exports, imports and previews');
  const inLane = createLanes();

  for (const route of API_ROUTES) {
    const serve = handler(async (request, response) => {
      const { guildId, id = '' } = request.params;
      const { guild, actor } = await accessOf(request).requireGuild(guildId, { needsBot: !route.withoutBot });
      // After the guard, so that a stranger's upload is never held in memory.
      async function work() {
        const sent = await readBody(route.body, request, response);
        return route.handle({ core, guildId: guild.id, actor, id, query: request.query, ...sent });
      }
      // A server's large requests take turns, so that one at a time is held in memory.
      const isLarge = route.costly || route.body === 'list';
      const result = await (isLarge ? inLane(guild.id, work) : work());
      if (result instanceof Download) await sendDownload(request, response, result);
      else response.json(result);
    });
    router[route.method](`/guild/:guildId${route.path}`, route.costly ? [costly, serve] : [serve]);
  }

  for (const path of new Set(API_ROUTES.map((route) => route.path))) {
    const allowed = API_ROUTES.filter((route) => route.path === path).map(({ method }) =>
      method.toUpperCase(),
    );
    router.all(`/guild/:guildId${path}`, (_request, response, next) => {
      response.set('Allow', allowed.join(', '));
      next(new HttpError('method_not_allowed', `That route takes ${allowed.join(' or ')}.`));
    });
  }
  return router.use((_request, _response, next) =>
    next(new HttpError('not_found', 'There is no such route.')),
  );
}
