import { randomBytes } from 'node:crypto';
import express, { type Request, type RequestHandler, type Router } from 'express';
import { faultReply, type Reply, type Traffic } from '../rest/traffic';
import { CLIENT_ID, CLIENT_SECRET } from '../world/credentials';
import type { Grant } from '../world/model';
import { trim, type World } from '../world/world';
import { authorizeHandler, type Codes } from './authorize';

type Form = Record<string, unknown>;

const refuse = (error: string, status = 400): Reply => ({ status, body: { error } });

function isClient(request: Request): boolean {
  const basic = `Basic ${Buffer.from(`${CLIENT_ID}:${CLIENT_SECRET}`).toString('base64')}`;
  const { client_id, client_secret } = request.body;
  return (
    request.headers.authorization === basic || (client_id === CLIENT_ID && client_secret === CLIENT_SECRET)
  );
}

function issue(world: World, { userId, scopes }: Pick<Grant, 'userId' | 'scopes'>): Reply {
  const seconds = world.settings.tokenLifetimeSeconds;
  const [accessToken, refreshToken] = [randomBytes(18).toString('hex'), randomBytes(18).toString('hex')];
  world.grants.push({ userId, scopes, accessToken, refreshToken, expiresAt: Date.now() + seconds * 1000 });
  trim(world.grants, 2000);
  world.changed();
  const tokens = { access_token: accessToken, refresh_token: refreshToken };
  return {
    status: 200,
    body: { ...tokens, token_type: 'Bearer', expires_in: seconds, scope: scopes.join(' ') },
  };
}

/** Codes and refresh tokens work once. */
function exchange(world: World, codes: Codes, form: Form): Reply {
  if (form.grant_type === 'authorization_code') {
    const code = codes.get(String(form.code));
    codes.delete(String(form.code));
    const isValid = code && code.expiresAt > Date.now() && code.redirectUri === form.redirect_uri;
    return isValid ? issue(world, code) : refuse('invalid_grant');
  }
  if (form.grant_type !== 'refresh_token') return refuse('unsupported_grant_type');
  const grant = world.grants.find(({ refreshToken }) => refreshToken === form.refresh_token);
  if (!grant) return refuse('invalid_grant');
  world.grants = world.grants.filter((other) => other !== grant);
  return issue(world, grant);
}

/** Revoking one token ends every sign-in of that person. */
function revoke(world: World, { token }: Form): Reply {
  const grant = world.grants.find((it) => it.accessToken === token || it.refreshToken === token);
  world.grants = world.grants.filter(({ userId }) => userId !== grant?.userId);
  world.changed();
  return { status: 200, body: {} };
}

export function oauthRouter(world: World, traffic: Traffic): Router {
  const codes: Codes = new Map();
  const router = express.Router();
  const paths = (path: string) => [`/api${path}`, `/api/v10${path}`];
  const formRoute = (path: string, handle: (form: Form) => Reply) => {
    const decide = (request: Request): Reply => {
      const fault = traffic.takeFault('POST', path);
      if (fault) return faultReply(fault);
      if (!request.is('urlencoded')) return refuse('invalid_request');
      return isClient(request) ? handle(request.body) : refuse('invalid_client', 401);
    };
    const handler: RequestHandler = (request, response) => {
      const { status, body, headers = {} } = decide(request);
      response.status(status).set(headers).json(body);
    };
    router.post(paths(path), express.urlencoded({ extended: false }), handler);
  };
  router.get(['/oauth2/authorize', ...paths('/oauth2/authorize')], authorizeHandler(world, codes));
  formRoute('/oauth2/token', (form) => exchange(world, codes, form));
  formRoute('/oauth2/token/revoke', (form) => revoke(world, form));
  return router;
}
