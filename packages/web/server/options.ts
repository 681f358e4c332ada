import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Core } from '@bleep/core';
import type { ServerBuild } from '@remix-run/node';
import type { RequestHandler } from 'express';

export interface WebOptions {
  core: Core;
  host: string;
  /** 0 picks a free one. */
  port: number;
  /** The address that people type. Sign-in returns to `${publicUrl}/auth/discord/callback`. */
  publicUrl: string;
  secretKey: string;
  discord: { url: string; cdnUrl: string; clientId: string; clientSecret: string };
  /** How many proxies stand in front. Rate limits go by the address that they forward. */
  trustProxy?: number;
  /** How to reach whoever runs this installation about personal data. */
  privacyContact?: string;
  links: { community?: string; status?: string; feedback?: string; source?: string };
  /** The Remix build: holds `client/` and `server/index.js`. */
  buildDirectory: string;
  /** Vite's development server, which then stands in for the build. */
  development?: { files: RequestHandler; loadBuild(): Promise<ServerBuild>; reloadUrl: string };
  /** Sees every request first, ahead of rate limits, and passes on those that it does not answer. */
  operations?(request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void): void;
}
