import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Core, holdsEverything } from '@bleep/core';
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

/** One that waits is well: a rolling upgrade ends the old process only once the new one says so. */
const codeOf = (status: string) => (status === 'ok' || status === 'waiting' ? 200 : 503);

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
    const bot = state.bot?.() ?? 'connected';
    return bot === 'connected' ? 'ok' : bot;
  }

  /** Leaves the database out: a restart during its outage would lose the cached rules. */
  async function health(): Promise<Answer> {
    const status = ownState();
    return json(codeOf(status), { status });
  }

  /** Redis is reported but not required, since everything works without it, only later. */
  async function readiness(): Promise<Answer> {
    const { database, writes, redis, bot, waits } = await checkServices();
    const isFailing = database === 'down' || core.status.areWritesFailing();
    // A web process stays ready, so that the dashboard can say why the bot does nothing.
    const isLimited = state.bot !== undefined && core.status.waitsHere().some(holdsEverything);
    let status: string = ownState();
    if (codeOf(status) === 200 && isFailing) status = 'unavailable';
    else if (status !== 'stopping' && isLimited) status = 'rate_limited';
    return json(codeOf(status), { status, database, writes, redis, bot, waits });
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
