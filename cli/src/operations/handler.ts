import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Core } from '@bleep/core';
import { createMetrics, type ProcessState } from './metrics';

export type Operations = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

interface Answer {
  status: number;
  body: string;
  headers: Record<string, string>;
}

const json = (status: number, body: object, headers = {}): Answer => ({
  status,
  body: `${JSON.stringify(body)}\n`,
  headers: { 'Content-Type': 'application/json', ...headers },
});

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Answers /healthz, /readyz and /metrics, and passes everything else on. */
export function createOperations(core: Core, state: ProcessState, metricsToken?: string): Operations {
  // Anyone may ask, so all who ask at once share one query.
  let checking: ReturnType<Core['status']['health']> | undefined;
  function checkServices() {
    checking ??= core.status.health().finally(() => {
      checking = undefined;
    });
    return checking;
  }

  function ownState() {
    if (state.draining) return 'stopping';
    return state.isBotConnected?.() === false ? 'connecting' : 'ok';
  }

  /** Leaves the database out: a restart during its outage would lose the cached rules and the waiting rows. */
  async function health(): Promise<Answer> {
    const status = ownState();
    return json(status === 'ok' ? 200 : 503, { status });
  }

  /** Redis is reported but not required, since everything works without it, only later. */
  async function readiness(): Promise<Answer> {
    const { database, redis, bot } = await checkServices();
    const status = ownState() === 'ok' && database === 'down' ? 'unavailable' : ownState();
    return json(status === 'ok' ? 200 : 503, { status, database, redis, bot });
  }

  const registry = metricsToken && createMetrics(core, state, checkServices);
  async function metrics({ headers }: IncomingMessage): Promise<Answer> {
    if (!registry) return json(404, { error: 'Not found' });
    const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    if (!timingSafeEqual(digest(given), digest(metricsToken))) {
      return json(401, { error: 'Send METRICS_TOKEN as a bearer token' }, { 'WWW-Authenticate': 'Bearer' });
    }
    return { status: 200, body: await registry.metrics(), headers: { 'Content-Type': registry.contentType } };
  }

  const routes = new Map([
    ['/healthz', health],
    ['/readyz', readiness],
    ['/metrics', metrics],
  ]);

  return (request, response, next) => {
    const route = routes.get(request.url?.split('?')[0] ?? '');
    if (!route || (request.method !== 'GET' && request.method !== 'HEAD')) return next();
    void route(request)
      .catch((error) => {
        core.reportError('operations', error);
        return json(500, { error: 'Internal error' });
      })
      .then(({ status, headers, body }) =>
        response.writeHead(status, { ...headers, 'Cache-Control': 'no-store' }).end(body),
      );
  };
}
