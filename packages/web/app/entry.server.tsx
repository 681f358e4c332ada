import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { AppLoadContext, EntryContext } from '@remix-run/node';
import { RemixServer } from '@remix-run/react';
import { renderToPipeableStream } from 'react-dom/server';
import { NonceContext } from './lib/nonce';

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  context: AppLoadContext,
): Promise<Response> {
  const nonce = typeof context.nonce === 'string' ? context.nonce : undefined;
  return new Promise((resolve, reject) => {
    const { pipe } = renderToPipeableStream(
      <NonceContext.Provider value={nonce}>
        <RemixServer context={entry} url={request.url} nonce={nonce} />
      </NonceContext.Provider>,
      {
        nonce,
        // Not at the shell: a page sent whole reads without JavaScript.
        onAllReady() {
          headers.set('Content-Type', 'text/html; charset=utf-8');
          // In one piece, because Remix flushes the compressor after each of React's small ones.
          buffer(pipe(new PassThrough())).then(
            (page) => resolve(new Response(page, { status, headers })),
            reject,
          );
        },
        onShellError: reject,
      },
    );
  });
}
