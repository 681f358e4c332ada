import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Core, SetupError } from '@bleep/core';
import { createRequestHandler } from '@remix-run/express';
import type { ServerBuild } from '@remix-run/node';
import express, { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import type { Access, AccessOf } from './auth/access';
import { explain, type Failure, HttpError } from './failure';
import { runAction } from './operations/action';
import type { RunnerOf } from './operations/runner';
import type { WebOptions } from './options';
import { nonceOf } from './security/headers';

declare module '@remix-run/node' {
  interface AppLoadContext {
    core: Core;
    nonce: string;
    publicUrl: string;
    links: WebOptions['links'];
    privacyContact: WebOptions['privacyContact'];
    discord: Omit<WebOptions['discord'], 'clientSecret'>;
    /** Use it through the guards in `app/server`. */
    access: Access;
    /** Guards, checks and runs the operation that the body of the dashboard's action names. */
    runAction(body: unknown): ReturnType<typeof runAction>;
    /** A status and a sentence for anything thrown. What is unforeseen is also reported. */
    explain(error: unknown): Failure;
  }
}

const PAGE_METHODS = ['GET', 'HEAD', 'POST'];

/** A range past the end of a file, or a failed precondition, is the client's doing. */
const answerFileRefusal: ErrorRequestHandler = (error, _request, response, next) => {
  if (error.status !== 412 && error.status !== 416) return next(error);
  response.status(error.status).set('Cache-Control', 'no-store').end();
};

export function staticFiles({ buildDirectory, development }: WebOptions): RequestHandler {
  if (development) return development.files;
  const client = resolve(buildDirectory, 'client');
  const files = { index: false, redirect: false };
  return (
    Router()
      // Their names hold a hash of their content.
      .use('/assets', express.static(join(client, 'assets'), { ...files, immutable: true, maxAge: '1y' }))
      // The redirect for unknown paths would hand HTML to a script tag left over from an earlier release.
      .use('/assets', (_request, _response, next) => next(new HttpError('not_found', 'No such file.')))
      .use(express.static(client, { ...files, maxAge: '1h' }))
      .use(answerFileRefusal)
  );
}

function importBuild({ buildDirectory }: WebOptions): Promise<ServerBuild> {
  const entry = resolve(buildDirectory, 'server/index.js');
  if (!existsSync(entry))
    throw new SetupError(`The web app is not built (${entry} is missing): run "npm run build".`);
  return import(/* @vite-ignore */ pathToFileURL(entry).href);
}

/** Remix's own handler prints to the console, past the structured log. */
const withErrorLog = (build: ServerBuild, core: Core): ServerBuild => ({
  ...build,
  entry: {
    module: {
      ...build.entry.module,
      handleError(error, { request }) {
        if (error instanceof Error && !request.signal.aborted) explain(core, error);
      },
    },
  },
});

export async function remixPages(
  options: WebOptions,
  accessOf: AccessOf,
  runnerOf: RunnerOf,
): Promise<RequestHandler> {
  const { core, publicUrl, links, privacyContact, development } = options;
  const { clientSecret: _, ...discord } = options.discord;

  const render = createRequestHandler({
    build: development
      ? async () => withErrorLog(await development.loadBuild(), core)
      : withErrorLog(await importBuild(options), core),
    mode: development ? 'development' : 'production',
    getLoadContext(request, response) {
      const access = accessOf(request);
      return {
        core,
        publicUrl,
        links,
        privacyContact,
        discord,
        nonce: nonceOf(response),
        access,
        runAction: (body) => runAction(runnerOf(request, response, access), body),
        explain: (error) => explain(core, error),
      };
    },
  });

  return (request, response, next) => {
    // Remix would take an odd method, a broken escape or its own retired parameter for a fault of ours.
    if (!PAGE_METHODS.includes(request.method)) {
      response.set('Allow', PAGE_METHODS.join(', '));
      throw new HttpError('method_not_allowed', 'Pages take GET or POST.');
    }
    decodeURIComponent(request.path);
    if ('_data' in request.query) throw new HttpError('invalid', 'The _data parameter is not supported.');

    // The origin has been checked already. Remix's check knows nothing of the public address, and fails behind a proxy.
    delete request.headers.origin;
    void render(request, response, next);
  };
}
