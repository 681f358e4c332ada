import type { Actor, Core } from '@bleep/core';

export interface Call {
  core: Core;
  guildId: string;
  actor: Actor;
  /** The path's `:id`, where it has one. */
  id: string;
  query: Record<string, unknown>;
  /** Parsed JSON, unchecked. */
  body: unknown;
  /** The body of a `file` route. */
  bytes: Uint8Array;
}

export class Download {
  constructor(
    /** Null for an ordinary answer that is too large to be built in one piece. */
    readonly name: string | null,
    readonly contentType: string,
    readonly content: string | AsyncIterable<string>,
  ) {}
}

/** A call under `/api/guild/:guildId`. The router guards each one, so a route cannot forget to. */
export interface ApiRoute {
  method: 'get' | 'post' | 'put' | 'delete';
  path: string;
  /** `list` is JSON with room for a whole word list. */
  body?: 'json' | 'list' | 'file';
  /** Also answers for a guild that does not have the bot. For reads only. */
  withoutBot?: true;
  /** Under the tighter rate limit. */
  costly?: true;
  handle(call: Call): Promise<object | Download>;
}
