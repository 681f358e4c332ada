import {
  ACTION_LABELS,
  describeWait,
  everyPattern,
  formatCount,
  PRODUCT_NAME,
  PRODUCT_VERSION,
} from '@bleep/core';
import { time } from 'discord.js';
import { hasAccess } from '../interactions/access';
import { card, inlineFields } from '../interactions/replies';
import type { Handler } from '../interactions/types';
import { fitList, spoiler } from '../support/format';

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const milliseconds = (ms: number) => `${Number(ms.toPrecision(2))} ms`;

export const stats: Handler<'stats'> = async (call, { range = '24h' }) => {
  const { core, guild, actor } = call;
  const { stats } = await core.logs.seenBy(actor).stats(guild.id, { range });
  const secret = (await hasAccess(call, 'moderators'))
    ? []
    : everyPattern(await core.rules.requireConfig(guild.id));
  const top = stats.top_words
    .filter(({ word }) => !secret.includes(word))
    .map(({ word, count }) => `${spoiler(word)} (${formatCount(count)})`);
  const fields = inlineFields({
    Violations: formatCount(stats.violations_in_range),
    'Members involved': formatCount(stats.active_users),
    Pardoned: `${formatCount(stats.pardons)} (${percent(stats.pardon_rate)})`,
    'Today (UTC)': formatCount(stats.violations_today),
    'Total on record': formatCount(stats.total_violations),
    'Detection time': stats.violations_in_range ? milliseconds(stats.avg_response_time) : 'No data yet',
  });
  const severities = Object.entries(stats.by_severity).map(
    ([name, count]) => `${name} ${formatCount(count)}`,
  );
  const outcomes = stats.by_action.map(
    ({ action, count }) => `${ACTION_LABELS[action].toLowerCase()} ${formatCount(count)}`,
  );
  const lines = [
    top.length > 0 && `Top words: ${fitList(top, 1_500)}`,
    outcomes.length > 0 && `By severity: ${severities.join(', ')}\nBy outcome: ${outcomes.join(', ')}`,
  ];
  return card(`Violations in the last ${range}`, lines, { fields });
};

export const health: Handler<'health'> = async ({ core, client, guild, options }) => {
  const { ok, database, databaseMs, writes, redis, bot, waits } = await core.status.health(guild.id);
  const counters = core.status.counters();
  const { messages, cache } = counters;
  const { ping } = guild.shard;
  const fields = inlineFields({
    Gateway: `Shard ${guild.shardId}${ping < 0 ? '' : `, ${ping} ms`}`,
    'All shards': bot,
    Database: databaseMs === null ? database : `${database}, ${milliseconds(databaseMs)}`,
    Redis: redis === 'off' ? 'not used' : redis,
    'Messages checked': formatCount(messages.scanned),
    'Detection time': messages.scanned
      ? milliseconds(messages.detectionMs / messages.scanned)
      : 'No data yet',
    'Rules cache hits': `${formatCount(cache.hits)} of ${formatCount(cache.hits + cache.misses)}`,
    'Writes waiting': formatCount(counters.writes.waiting),
    Memory: `${Math.round(process.memoryUsage.rss() / 1024 / 1024)} MB`,
  });
  return card(
    ok ? 'All systems operational' : 'Something is wrong',
    [
      `${PRODUCT_NAME} ${options.build ?? PRODUCT_VERSION}, started ${time(client.readyAt, 'R')}. Counts are this process's since then.`,
      ...waits.map((wait) => `${describeWait(wait)} It tries again ${time(new Date(wait.until), 'R')}.`),
      writes === 'failing' && 'Writes to the database are failing.',
      (database === 'down' || writes === 'failing') &&
        'Filtering goes on with the last known rules. Strikes wait until the database is back.',
    ],
    { color: ok ? 'good' : 'bad', fields },
  );
};
