import { randomUUID } from 'node:crypto';
import { within } from '../shared';
import type { Logger } from '../support/logger';
import type { BusEvent, Relay } from './bus';
import { createReceipts } from './receipts';
import { connectRedis, explainRedisError } from './redis';

const PING_MS = 5_000;
/** How long a change waits for a process that is stuck. That one still gets it when it moves again. */
const RECEIPT_MS = 2_000;

/**
 * Pub/sub keeps nothing for an absent subscriber, so both ends make up for a gap: a subscriber that returns
 * resyncs itself, and a publisher that lost an event asks everyone to.
 */
export async function connectRedisRelay(
  url: string,
  logger: Logger,
  deliver: (event: BusEvent) => void,
): Promise<Relay> {
  const sender = randomUUID();
  const options = {
    enableOfflineQueue: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 2_000,
    retryStrategy: (attempt: number) => Math.min(attempt * 100, 1_000),
  };
  const publisher = connectRedis(url, options);
  const subscriber = connectRedis(url, options);
  // Channels ignore the database number, which is how two installations share one Redis.
  const channel = `bleep:${publisher.options.db ?? 0}:events`;
  const receiptChannel = (id: string) => `${channel}:${id}`;
  const receipts = createReceipts();
  let subscribed = false;
  let lostAnEvent = false;
  let reported = false;

  async function send(event: BusEvent) {
    // A busy bot may read the next chat message before it reads Redis, so a change of rules is not
    // reported as made until every process has it.
    const receipt = event.type === 'config_changed' && subscribed ? receipts.open() : undefined;
    try {
      const listeners = await publisher.publish(
        channel,
        JSON.stringify({ sender, event, receipt: receipt?.id }),
      );
      if (receipt) await within(RECEIPT_MS, receipt.signedBy(listeners - 1), undefined);
    } catch {
      lostAnEvent = true;
    } finally {
      receipt?.close();
    }
  }

  function makeUpForLosses() {
    if (!lostAnEvent) return;
    lostAnEvent = false;
    void send({ type: 'resync' });
  }

  function onError(err: unknown) {
    if (!reported)
      logger.warn(
        { err, cure: explainRedisError(err) },
        'Redis is unreachable; rules are re-read every few seconds until it returns',
      );
    reported = true;
  }

  const reconnect = () => subscriber.disconnect(true);
  const firstAttempt = new Promise<unknown>((resolve) => {
    subscriber.once('error', resolve).on('ready', () => {
      subscriber.subscribe(channel, receiptChannel(sender)).then(() => {
        if (reported) logger.info('Redis is back');
        subscribed = true;
        reported = false;
        deliver({ type: 'resync' });
        resolve(undefined);
      }, reconnect);
    });
  });
  const publisherAttempt = new Promise((resolve) => publisher.once('ready', resolve).once('error', resolve));

  publisher.on('error', onError).on('ready', makeUpForLosses);
  subscriber.on('error', onError).on('close', () => {
    subscribed = false;
  });
  subscriber.on('message', (from, payload) => {
    if (from !== channel) return receipts.sign(payload);
    try {
      const message: { sender: string; event: BusEvent; receipt?: string } = JSON.parse(payload);
      if (message.sender === sender || !message.event.type) return;
      deliver(message.event);
      if (message.receipt) publisher.publish(receiptChannel(message.sender), message.receipt).catch(onError);
    } catch {
      logger.warn({ channel }, 'Ignored something that is not an event');
    }
  });

  // A link that died silently would otherwise pass for a quiet one.
  const watchdog = setInterval(() => {
    if (subscribed) subscriber.ping().catch(reconnect);
    makeUpForLosses();
  }, PING_MS).unref();

  await within(PING_MS, Promise.all([firstAttempt, publisherAttempt]), undefined);
  return {
    send,
    isConnected: () => subscribed && publisher.status === 'ready',
    async close() {
      clearInterval(watchdog);
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}
