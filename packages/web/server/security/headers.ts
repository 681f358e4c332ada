import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import helmet from 'helmet';
import type { WebOptions } from '../options';

const nonces = new WeakMap<ServerResponse, string>();

/** The one value that lets this response's inline scripts run. */
export function nonceOf(response: ServerResponse): string {
  const nonce = nonces.get(response) ?? randomBytes(16).toString('base64');
  nonces.set(response, nonce);
  return nonce;
}

export function securityHeaders({ publicUrl, discord, development }: WebOptions) {
  const { origin, protocol } = new URL(publicUrl);
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", (_request, response) => `'nonce-${nonceOf(response)}'`],
        // Charts, menus and toasts position themselves with inline styles.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', new URL(discord.cdnUrl).origin],
        // Older Safari does not count a WebSocket as 'self'.
        connectSrc: [
          "'self'",
          origin.replace(/^http/, 'ws'),
          ...(development ? [development.reloadUrl] : []),
        ],
        // Vite's client waits for a restarted server in a worker.
        ...(development && { workerSrc: ['blob:'] }),
        // Browsers apply this to the redirects that follow a form too.
        formAction: ["'self'", new URL(discord.url).origin],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    // Under "no-referrer", our own forms would arrive with "Origin: null".
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: protocol === 'https:' && { includeSubDomains: false },
    // Browsers ignore it, with a console error, on plain HTTP.
    crossOriginOpenerPolicy: protocol === 'https:',
    xFrameOptions: { action: 'deny' },
  });
}
