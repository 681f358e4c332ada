import express, { type NextFunction, type Request, type Response, type Router } from 'express';
import multer from 'multer';
import type { Gateway } from '../gateway/gateway';
import { BOT_TOKEN } from '../world/credentials';
import { DiscordError, invalidField, SublimitError } from '../world/errors';
import { MAX_FILE_BYTES } from '../world/interactions';
import type { Grant } from '../world/model';
import { trim, type World } from '../world/world';
import { applicationRoutes } from './applications';
import { autoModRoutes } from './automod';
import { banRoutes } from './bans';
import { channelRoutes } from './channels';
import { guildRoutes } from './guilds';
import { interactionRoutes } from './interactions';
import { messageRoutes } from './messages';
import { reactionRoutes } from './reactions';
import type { Call, Route } from './route';
import { faultReply, type Reply, type Traffic, tooManyRequests } from './traffic';
import { userRoutes } from './users';
import { webhookRoutes } from './webhooks';

const ROUTES: Route[] = [
  ...messageRoutes,
  ...reactionRoutes,
  ...interactionRoutes,
  ...channelRoutes,
  ...guildRoutes,
  ...banRoutes,
  ...webhookRoutes,
  ...autoModRoutes,
  ...userRoutes,
  ...applicationRoutes,
];

function authenticate(world: World, route: Route, request: Request): Grant | undefined {
  if (route.auth === 'none') return undefined;
  const [scheme, token] = request.headers.authorization?.split(' ') ?? [];
  if (scheme === 'Bot' && token === BOT_TOKEN && route.auth !== 'bearer') return undefined;
  const grant = world.grants.find((it) => it.accessToken === token && it.expiresAt > Date.now());
  if (scheme === 'Bearer' && grant && route.auth) return grant;
  throw new DiscordError('unauthorized');
}

function auditReason(request: Request): string | undefined {
  const header = request.get('X-Audit-Log-Reason');
  if (header === undefined) return undefined;
  const reason = new URLSearchParams(`reason=${header.replaceAll('&', '%26')}`).get('reason') ?? '';
  if ([...reason].length > 512) throw invalidField(['reason'], 'Must be 512 or fewer in length.');
  return reason;
}

function refusal(error: unknown): Reply {
  if (error instanceof DiscordError) return error;
  if (error instanceof SyntaxError) return new DiscordError('invalidJson');
  if (error instanceof URIError) return new DiscordError('badRequest');
  if (error instanceof multer.MulterError || (error as { status?: number }).status === 413) {
    return new DiscordError('tooLarge');
  }
  return { status: 500, body: { code: 0, message: `The sandbox failed: ${String(error)}` } };
}

/** Discord's REST API, to be mounted at `/api/v10`. */
export function restRouter(world: World, gateway: Gateway, traffic: Traffic): Router {
  const send = (request: Request, response: Response, reply: Reply, injected?: boolean) => {
    const { method, path, query } = request;
    const json = reply.body === undefined ? undefined : JSON.stringify(reply.body);
    const hasBody = Number(request.headers['content-length']) > 0 || 'transfer-encoding' in request.headers;
    const exchange = {
      at: Date.now(),
      method,
      path,
      query,
      body: hasBody ? request.body : undefined,
      status: reply.status,
      // A copy, since the objects in the answer go on changing.
      response: json && JSON.parse(json),
      injected,
    };
    world.exchanges.push(exchange);
    trim(world.exchanges, world.settings.historyLimit / 5);
    world.emit('exchange', exchange);
    response.status(reply.status).set(reply.headers ?? {});
    if (json) response.type('json');
    response.end(json);
  };

  const carryOut = (route: Route, request: Request): Reply => {
    let headers: Reply['headers'];
    try {
      const grant = authenticate(world, route, request);
      const { params, query, body } = request;
      const major = params.channel ?? params.guild ?? params.token ?? '';
      const admission = traffic.admit(route, major, grant?.accessToken ?? 'bot');
      if (admission.status === 429) return admission;
      headers = admission.headers;
      const uploads = Array.isArray(request.files) ? request.files : [];
      const files = uploads.map((file) => ({ filename: file.originalname, data: file.buffer }));
      const call: Call = { world, gateway, params, query, body, files, grant, reason: auditReason(request) };
      const answer = route.handle(call);
      return { status: answer === undefined ? 204 : (route.status ?? 200), body: answer, headers };
    } catch (error) {
      if (error instanceof SublimitError) return tooManyRequests(error.seconds, false, headers);
      const { status, body } = refusal(error);
      return { status, body, headers };
    }
  };

  const router = express.Router();
  router.use((request, _response, next) => {
    // discord.js writes `@original` as `%40original`.
    request.url = request.url.replaceAll('/%40', '/@');
    next();
  });
  router.use(express.json({ limit: '2mb' }));
  router.use(multer({ limits: { fileSize: MAX_FILE_BYTES, files: 10 }, defParamCharset: 'utf8' }).any());
  router.use((request, _response, next) => {
    if (typeof request.body?.payload_json === 'string') request.body = JSON.parse(request.body.payload_json);
    next();
  });
  for (const route of ROUTES) {
    router[route.method](route.path, (request, response) => {
      const fault = traffic.takeFault(request.method, request.path);
      if (!fault) return send(request, response, carryOut(route, request));
      if (fault.afterEffect) carryOut(route, request);
      send(request, response, faultReply(fault), true);
    });
  }
  router.use((request, response) => send(request, response, new DiscordError('notFound')));
  router.use((error: unknown, request: Request, response: Response, _next: NextFunction) =>
    send(request, response, refusal(error)),
  );
  return router;
}
