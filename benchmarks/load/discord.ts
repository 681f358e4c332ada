import { setTimeout as sleep, setImmediate as yieldToEvents } from 'node:timers/promises';
import { startSandbox } from '@bleep/sandbox';
import type { Line } from './chat';
import type { LoadClient } from './client';
import { deletedIds } from './protocol';

/** How far the chat may run ahead of what the client has read, and of the violations that it has finished. */
const AHEAD = { messages: 3000, violations: 1500 };

/** The sandbox with its rate limits lifted, and two ways of sending chat through it. */
export async function startDiscord(guildCount: number) {
  /** When each offensive message that still stands was sent. */
  const standing = new Map<string, number>();
  const notices = new Set<string>();
  const roundTripsMs: number[] = [];
  const sandbox = await startSandbox({
    rateLimits: false,
    onRequest({ method, path, body, status, response }) {
      if (method === 'POST' && path.endsWith('/messages')) notices.add((response as { id: string }).id);
      for (const id of deletedIds(method, path, body && JSON.stringify(body))) {
        // A notice that is renewed all through a flood outlives the sandbox's memory of it, and gets a 404.
        if (status < 300 || status === 404) notices.delete(id);
        if (status >= 300) continue;
        const sentAt = standing.get(id);
        if (sentAt) roundTripsMs.push(performance.now() - sentAt);
        standing.delete(id);
      }
    },
  });
  const guilds = sandbox.generateGuilds({ count: guildCount });
  const author = sandbox.idOf({ person: 'member' });

  /** Sends the lines as `pace` allows, and stops the clock when the last is read, deleted and stored. */
  async function run(client: LoadClient, lines: Line[], pace: (sent: number, start: number) => unknown) {
    const before = { ...client.progress, ...(await client.ask('read')) };
    const acts = client.kind !== 'bare';
    let offences = 0;
    const isWithin = (sent: number, { messages, violations }: typeof AHEAD) =>
      client.progress.received - before.received >= sent - messages &&
      (!acts || client.progress.logged - before.logged >= offences - violations);
    roundTripsMs.length = 0;
    const start = performance.now();
    for (const [sent, { guild, content, offensive }] of lines.entries()) {
      const pause = pace(sent, start);
      if (pause) await pause;
      if (!isWithin(sent, AHEAD)) await client.until(() => isWithin(sent, AHEAD));
      const sentAt = performance.now();
      const { id } = sandbox.sendMessage({ author, channel: guilds[guild]?.channelId, content });
      if (offensive) offences++;
      if (offensive && acts) standing.set(id, sentAt);
    }
    await client.until(() => isWithin(lines.length, { messages: 0, violations: 0 }) && standing.size === 0);
    const seconds = (performance.now() - start) / 1000;
    const after = await client.ask('read');
    return {
      messages: lines.length,
      seconds,
      cpuSeconds: (after.cpuMs - before.cpuMs) / 1000,
      statements: after.statements - before.statements,
      ruleReads: after.cache.queries - before.cache.queries,
      hits: after.cache.hits - before.cache.hits,
      misses: after.cache.misses - before.cache.misses,
      latenciesMs: after.latenciesMs,
      roundTripsMs: [...roundTripsMs],
    };
  }

  return {
    sandbox,
    guilds,

    /** Waits until the bot has removed its notices, so that one run's tail is not charged to the next. */
    settle: (client: LoadClient) => client.until(() => notices.size === 0),

    /** As fast as the client keeps up. */
    flood: (client: LoadClient, lines: Line[]) =>
      run(client, lines, (sent) => sent % 200 === 0 && yieldToEvents()),

    steady: (client: LoadClient, lines: Line[], perSecond: number) =>
      run(client, lines, (sent, start) => {
        const wait = start + (sent * 1000) / perSecond - performance.now();
        return wait > 0 && sleep(wait);
      }),
  };
}

export type Discord = Awaited<ReturnType<typeof startDiscord>>;
export type Run = Awaited<ReturnType<Discord['flood']>>;
