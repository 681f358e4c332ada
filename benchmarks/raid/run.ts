// npm run bench:raid. Discord's rate limits are on, and a quiet server's members swear all through each raid.
import { setTimeout as sleep } from 'node:timers/promises';
import { startSandbox } from '@bleep/sandbox';
import { createInstallation, discordEnv } from '../../tests/support/product';
import { createWebClient } from '../../tests/support/web-client';
import { deletedIds } from '../load/protocol';
import { markdownTable, percentile, round, saveResults } from '../results';

const [ACCOUNTS, OFFENCES] = [100, 5];
/** The sandbox allows a guild 5 kicks a second, and the first 5 need no wait. */
const LIMIT_SECONDS = ACCOUNTS / 5 - 1;
const QUIET_EVERY_MS = 250;
const GIVE_UP_MS = 180_000;

const RAIDS = [
  { name: 'One channel', channels: 1, settings: {} },
  { name: '20 channels', channels: 20, settings: {} },
  { name: '20 channels, with direct messages', channels: 20, settings: { notify_by_dm: true } },
];

async function measure({ name, channels, settings }: (typeof RAIDS)[number]) {
  /** When each offensive message that still stands was sent. */
  const [quiet, raid] = [new Map<string, number>(), new Map<string, number>()];
  const quietMs: number[] = [];
  const last = { kick: 0, deletion: 0 };
  const counts = { kicks: 0, refused: 0 };
  const sandbox = await startSandbox({
    onRequest({ method, path, body, status }) {
      if (status === 429) counts.refused++;
      if (status >= 300) return;
      if (method === 'DELETE' && path.includes('/members/'))
        [last.kick, counts.kicks] = [performance.now(), counts.kicks + 1];
      for (const id of deletedIds(method, path, body && JSON.stringify(body))) {
        if (raid.delete(id)) last.deletion = performance.now();
        const sentAt = quiet.get(id);
        if (quiet.delete(id) && sentAt) quietMs.push(performance.now() - sentAt);
      }
    },
  });
  const installation = await createInstallation(discordEnv(sandbox));
  try {
    const rooms = Array.from({ length: channels }, (_, n) => sandbox.createChannel({ name: `room-${n}` }).id);
    const log = sandbox.createChannel({ name: 'log' }).id;
    const raiders = Array.from({ length: ACCOUNTS }, (_, n) => sandbox.join({ person: `raider${n}` }).id);
    const [other] = sandbox.generateGuilds({ count: 1 });
    await installation.start();
    const admin = createWebClient(installation.webUrl);
    await admin.signIn('owner');
    const policy = { action_type: 'delete_timeout_kick', log_channel_id: log, ...settings };
    const { status } = await admin.json('PUT', `/api/guild/${sandbox.idOf({})}/settings`, policy);
    if (status !== 200) throw new Error(`The settings got ${status}.`);

    const swear = (standing: Map<string, number>, author: string, channel: string | undefined) =>
      standing.set(sandbox.sendMessage({ author, channel, content: 'you f.u.c.k' }).id, performance.now());
    const swearing = setInterval(() => swear(quiet, 'member', other?.channelId), QUIET_EVERY_MS);
    await sleep(3_000);
    quietMs.length = 0;

    const began = performance.now();
    for (let sent = 0; sent < ACCOUNTS * OFFENCES; sent++) {
      swear(raid, raiders[sent % ACCOUNTS] ?? '', rooms[sent % channels]);
      if (sent % 10 === 9) await sleep(began + 2 * sent - performance.now());
    }
    while ((counts.kicks < ACCOUNTS || raid.size) && performance.now() - began < GIVE_UP_MS) await sleep(50);
    clearInterval(swearing);
    await sleep(2_000);
    if (counts.kicks !== ACCOUNTS || raid.size || quiet.size)
      throw new Error(`${counts.kicks} were kicked, and ${raid.size + quiet.size} messages still stand.`);

    const posts = (channel: string) =>
      sandbox.messages({ channel, withDeleted: true }).filter(({ author }) => author.name === 'bleep');
    const seconds = (last.kick - began) / 1_000;
    quietMs.sort((a, b) => a - b);
    return {
      name,
      deletedSeconds: round((last.deletion - began) / 1_000),
      kickedSeconds: round(seconds),
      timesTheLimit: round(seconds / LIMIT_SECONDS),
      quietMs: { samples: quietMs.length, p50: percentile(quietMs, 0.5), p99: percentile(quietMs, 0.99) },
      mostNotices: Math.max(...rooms.map((room) => posts(room).length)),
      logMessages: posts(log).length,
      refused: counts.refused,
    };
  } finally {
    await installation.close();
    await sandbox.close();
  }
}

const raids = [];
for (const raid of RAIDS) raids.push(await measure(raid));
const table = markdownTable(
  [
    'The raid',
    'All deleted, s',
    'All kicked, s',
    'Times the limit',
    'Quiet server, median, ms',
    '99th percentile',
    'Notices in a channel',
    'Log messages',
    '429s',
  ],
  raids.map((raid) => [
    ...[
      raid.name,
      raid.deletedSeconds,
      raid.kickedSeconds,
      raid.timesTheLimit,
      raid.quietMs.p50,
      raid.quietMs.p99,
    ],
    ...[raid.mostNotices, raid.logMessages, raid.refused],
  ]),
);
console.log(table);
saveResults('raid', { limitSeconds: LIMIT_SECONDS, raids }, { raid: table });
