import type { Actor, Core, DashboardRight } from '@bleep/core';
import type { z } from 'zod';
import type { Access } from '../auth/access';

export interface Call {
  core: Core;
  guildId: string;
  actor: Actor;
  /** The caller's. */
  access: DashboardRight;
  /** The body of a `file` route. */
  bytes: Uint8Array;
  /** For what involves another of the caller's servers. */
  guard: Access;
  /** Aborted when the caller stops waiting. */
  signal: AbortSignal;
}

export class Download {
  constructor(
    /** Null for an ordinary answer that is too large to be built in one piece. */
    readonly name: string | null,
    readonly contentType: string,
    readonly content: string | AsyncIterable<string>,
  ) {}
}

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Something that can be done to one server. See "Adding an operation" in docs/contributing.md. */
export interface Operation<Schema extends z.ZodType = z.ZodType, Result extends object = object> {
  /** Under `/api/guild/:guildId`. Without one it is a step of the dashboard's, and may change with any release. */
  route?: `${Method} /${string}`;
  /** The input is the JSON body, or else the query. `list` is JSON with room for a whole word list. */
  body?: 'json' | 'list' | 'file';
  /** Checks the shape alone, and gets the route's `:id` or `:list` by that name. The rules are core's, the same for chat. */
  input: Schema;
  /** Who may call it. A manager may do all that a moderator may. */
  access: DashboardRight;
  /** It is also for a server that lacks the bot. For reads only. */
  withoutBot?: true;
  /** It changes nothing, though it is no GET: text must stay out of addresses and logs. */
  readOnly?: true;
  /** Under the tighter rate limit. */
  costly?: true;
  /** It takes long and has a limit of its own, so the server's other requests do not wait for it. */
  slow?: true;
  /** For the API reference, as Markdown: what the route does not say, and the fields of the answer. */
  doc?: { note?: string; answer?: string };
  run(call: Call, input: z.output<Schema>): Promise<Result>;
}

export const operation = <Schema extends z.ZodType, Result extends object>(
  definition: Operation<Schema, Result>,
) => definition;

export const isWrite = ({ route, readOnly }: Operation) => !readOnly && !route?.startsWith('GET');
