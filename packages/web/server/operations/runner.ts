import { promisify } from 'node:util';
import { type Core, createKeyedQueue, validate } from '@bleep/core';
import type { Request, Response } from 'express';
import { type AccessOf, requireRight } from '../auth/access';
import { limitRate } from '../security/limits';
import type { Operation } from './operation';

interface Sent {
  input: unknown;
  bytes?: Uint8Array;
}

/** The only way to an operation, so that no caller can leave out its guard, its limits or its schema. */
export function createRunner(core: Core, accessOf: AccessOf) {
  const limitCostly = promisify(limitRate('exports, imports and previews'));
  const enqueue = createKeyedQueue();

  return (request: Request, response: Response, access = accessOf(request)) =>
    async (operation: Operation, guildId: unknown, read: () => Promise<Sent>): Promise<object> => {
      if (operation.costly) await limitCostly(request, response);
      const { guild, actor } = await access.requireGuild(guildId, {
        needsBot: !operation.withoutBot,
      });
      requireRight(guild.access, operation.access);
      const leaving = new AbortController();
      response.once('close', () => leaving.abort());
      // After the guard, so that a stranger's upload is never held in memory.
      async function prepare() {
        const { input, bytes = new Uint8Array() } = await read();
        const { signal } = leaving;
        const call = { core, guildId: guild.id, actor, access: guild.access, bytes, guard: access, signal };
        const checked = validate(operation.input, input);
        return () => operation.run(call, checked);
      }
      const work = async () => (await prepare())();
      // A server's large requests take turns, so that one at a time is held in memory.
      if (operation.slow) return (await enqueue(guild.id, prepare))();
      return operation.costly || operation.body === 'list' ? enqueue(guild.id, work) : work();
    };
}

export type RunnerOf = ReturnType<typeof createRunner>;
export type Runner = ReturnType<RunnerOf>;
