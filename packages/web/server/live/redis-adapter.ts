import type { Logger } from '@bleep/core';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';

/** Socket.IO's adapter, on connections that can be away for any length of time without harm. */
export function connectAdapter(url: string, logger: Logger) {
  const retryStrategy = (attempt: number) => Math.min(attempt * 100, 1_000);
  // Nothing piles up while Redis is down, but the subscriptions wait for it however long it takes.
  const publisher = new Redis(url, { retryStrategy, enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  const subscriber = new Redis(url, { retryStrategy, maxRetriesPerRequest: null });
  // Core's event bus has already warned that Redis is away.
  const note = (err: unknown) => logger.debug({ err }, 'The socket adapter could not reach Redis');

  for (const client of [publisher, subscriber]) {
    client.on('error', note);
    // The adapter drops the promises of its commands, and an unhandled rejection would end the process.
    const send = client.sendCommand.bind(client);
    client.sendCommand = (command, stream) => {
      command.promise.catch(note);
      return send(command, stream);
    };
  }

  return {
    // Channels ignore the database number, which is how two installations share one Redis.
    adapter: createAdapter(publisher, subscriber, { key: `bleep:${publisher.options.db ?? 0}:sockets` }),
    close() {
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}
