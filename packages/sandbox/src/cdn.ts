import { setTimeout as sleep } from 'node:timers/promises';
import express, { type Router } from 'express';
import type { World } from './world/world';

const AVATAR_COLOURS = ['#5865f2', '#757e8a', '#3ba55c', '#e0900b', '#ed4245', '#eb459f'];

const avatar = (colour: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path fill="${colour}" d="M0 0h64v64H0z"/>` +
  '<g fill="#fff"><circle cx="32" cy="25" r="10"/><path d="M13 54a19 16 0 0 1 38 0z"/></g></svg>';

/** Default avatars and uploaded files. */
export function cdnRouter(world: World): Router {
  const router = express.Router();
  router.get('/embed/avatars/:index.png', (request, response) => {
    const colour = AVATAR_COLOURS[Number(request.params.index)];
    if (colour) response.type('svg').set('Cache-Control', 'max-age=86400').send(avatar(colour));
    else response.sendStatus(404);
  });
  router.get('/attachments/:channel/:id/:name', async (request, response) => {
    const file = world.files.get(request.params.id);
    if (file?.delayMs) await sleep(file.delayMs, undefined, { ref: false });
    // Always a download: an uploaded page must not run with the sandbox's origin.
    if (file) response.attachment(request.params.name).type(file.contentType).send(file.data);
    else response.sendStatus(404);
  });
  return router;
}
