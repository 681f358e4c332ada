import express, {
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response,
  type Router,
} from 'express';
import { ControlError } from '../world/errors';
import { appControls } from './apps';
import { autoModControls } from './automod';
import { chatControls } from './chat';
import type { Context, Control } from './control';
import { faultControls } from './faults';
import { guildControls } from './guilds';
import { interactionControls } from './interactions';
import { pathOf } from './paths';
import { peopleControls } from './people';
import { queries } from './queries';
import { reactionControls } from './reactions';
import { webhookControls } from './webhooks';

const commands = {
  ...chatControls,
  ...appControls,
  ...reactionControls,
  ...autoModControls,
  ...interactionControls,
  ...peopleControls,
  ...guildControls,
  ...webhookControls,
  ...faultControls,
};

type Definitions = typeof commands & typeof queries;

/** The controls as methods. An input whose fields are all optional can be left out. */
export type Controls = {
  [Name in keyof Definitions]: Definitions[Name] extends Control<infer Input, infer Output>
    ? Record<string, never> extends Input
      ? (input?: Input) => Output
      : (input: Input) => Output
    : never;
};

export function bindControls(context: Context): Controls {
  const methods = Object.entries({ ...commands, ...queries }).map(([name, run]) => [
    name,
    (input: never) => run(context, input),
  ]);
  return Object.fromEntries(methods);
}

/** Tells the chat page when to look again. */
function streamChanges({ world }: Context, response: Response): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
  let seen = -1;
  const timer = setInterval(() => {
    if (seen === world.revision) return;
    seen = world.revision;
    response.write(`data: ${seen}\n\n`);
  }, 80);
  response.on('close', () => clearInterval(timer));
}

function explain(error: unknown): ControlError {
  if (error instanceof ControlError) return error;
  if (error instanceof SyntaxError) return new ControlError(400, 'The body is not valid JSON.');
  const { status = 500, message } = error as { status?: number; message: string };
  return new ControlError(status, status === 413 ? 'The body is over 16 MB.' : message);
}

/** The controls over HTTP: queries are GETs and the rest POSTs, named in kebab case. */
export function controlRouter(context: Context): Router {
  const router = express.Router();
  const serve =
    (run: Control<never, unknown>, source: 'query' | 'body'): RequestHandler =>
    async (request, response, next) => {
      try {
        response.json((await run(context, request[source] as never)) ?? {});
      } catch (error) {
        next(error);
      }
    };
  // Any content type is read as JSON, so that a bare `curl -d` works.
  router.use(express.json({ limit: '16mb', type: () => true }));
  router.get('/changes', (_request, response) => streamChanges(context, response));
  for (const [name, run] of Object.entries(queries)) router.get(pathOf(name), serve(run, 'query'));
  for (const [name, run] of Object.entries(commands)) router.post(pathOf(name), serve(run, 'body'));
  router.use(({ method, path }) => {
    throw new ControlError(404, `There is no control ${method} /control${path}.`);
  });
  router.use((error: unknown, _request: Request, response: Response, _next: NextFunction) => {
    const { status, message } = explain(error);
    response.status(status).json({ error: message });
  });
  return router;
}
