// The process under measurement: a bare discord.js client, or the bot as `bleep bot` assembles it.
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { join } from 'node:path';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { keepHeapSmall } from '../../cli/src/runtime/heap';
import { deletedIds, type Order, type Progress, type Reading, type Report, type Setup } from './protocol';

const { kind, discordUrl, token, databaseUrl, directory }: Setup = JSON.parse(process.argv[2] ?? '');
const progress: Progress = { received: 0, logged: 0 };
const latenciesMs: number[] = [];
let receivedAt: Map<string, number> | undefined;
let [statements, clockAheadMs] = [0, 0];
// The callback takes the error of a report that is sent just as the parent hangs up.
const report = (message: Report) => process.send?.(message, undefined, {}, () => {});

// The bot keeps its client to itself, so both clients are watched at the class.
const emit: (this: Client, ...args: never[]) => boolean = Client.prototype.emit;
Client.prototype.emit = function (this: Client, ...args: unknown[]) {
  const packet = args[1] as { t: string; d: { id: string; author: { bot?: boolean } } };
  if (args[0] === Events.Raw && packet.t === 'MESSAGE_CREATE' && !packet.d.author.bot) {
    receivedAt?.set(packet.d.id, performance.now());
    if (++progress.received % 500 === 0) report({ progress });
  }
  return emit.apply(this, args as never[]);
};

subscribe('undici:request:create', (event) => {
  if (!receivedAt) return;
  const { method, path, body } = (event as { request: { method: string; path: string; body: unknown } })
    .request;
  for (const id of deletedIds(method, path, body)) {
    const start = receivedAt.get(id);
    if (start) latenciesMs.push(performance.now() - start);
  }
});

async function startBare() {
  const { Guilds, GuildMessages, MessageContent } = GatewayIntentBits;
  const client = new Client({
    intents: [Guilds, GuildMessages, MessageContent],
    rest: { api: `${discordUrl}/api` },
  });
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  return { cache: () => ({ hits: 0, misses: 0, queries: 0 }), stop: async () => {} };
}

async function startBleep() {
  keepHeapSmall();
  const { createDiscordApi, createDiscordPort, startBot } = await import('@bleep/bot');
  const { createCore, createLogger, openDatabase } = await import('@bleep/core');
  const database = await openDatabase({ url: databaseUrl, directory });
  database.sql.options.debug = () => statements++;
  const api = createDiscordApi({ token, discordUrl, requestsPerSecond: 1e6 });
  const core = await createCore({
    database,
    discord: createDiscordPort(api),
    secretKey: 'a key for the load benchmark, and for nothing else',
    logger: createLogger('warn'),
    spoolFolder: join(directory, 'spool'),
    now: () => new Date(Date.now() + clockAheadMs),
    rulesTtlMs: kind === 'uncached' ? 0 : undefined,
  });
  core.bus.on('violation_logged', () => progress.logged++);
  const bot = await startBot({ core, api, publicUrl: 'http://127.0.0.1' });
  return { cache: () => core.status.counters().cache, stop: () => bot.stop().then(() => database.close()) };
}

const running = await (kind === 'bare' ? startBare() : startBleep());

function read(): Reading {
  const { user, system } = process.cpuUsage();
  const { heapUsed: heapBytes, rss: rssBytes } = process.memoryUsage();
  const cpuMs = (user + system) / 1000;
  return {
    cpuMs,
    statements,
    cache: running.cache(),
    latenciesMs: latenciesMs.splice(0),
    heapBytes,
    rssBytes,
  };
}

process.on('message', (order: Order) => {
  if (order === 'collect') globalThis.gc?.();
  if (order === 'time') receivedAt = receivedAt ? undefined : new Map();
  if (order === 'age') clockAheadMs += 5 * 60_000;
  report({ reading: read() });
});
process.on('disconnect', () => running.stop().finally(() => process.exit()));
setInterval(() => report({ progress }), 25);
report({ reading: read() });
