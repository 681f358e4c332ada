import type { Context } from '../context';
import { type Core, type CoreOptions, createCore } from '../core';
import { insertViolations } from '../enforcement/insert';
import { newViolation } from '../enforcement/new-violation';
import { type Actor, DEFAULT_SETTINGS, permissionMask } from '../shared';
import type { Database } from '../storage/database';
import { createCipher } from '../support/cipher';
import { createLogger } from '../support/logger';
import { openTestDatabase } from './database';
import { type Sample, sampleDecision, sampleText, startFakeBot } from './fake-bot';
import { createFakeDiscord, IDS, newId } from './fake-discord';

export const ADMIN: Actor = {
  id: IDS.owner,
  name: 'admin',
  via: 'web',
  permissions: permissionMask(['Administrator']),
  roleIds: [],
};

const SECRET_KEY = 'a key for tests, long enough to pass for a real one';

/** What `insertViolations` needs of a context. */
export const storingContext = ({ now }: Core, { sql }: Database) =>
  ({ sql, now, cipher: createCipher(SECRET_KEY) }) as Context;

export const sampleViolation = (core: Core, guildId: string, sample?: Sample, settings = DEFAULT_SETTINGS) =>
  newViolation(core.rules, sampleText(guildId, core.now(), sample), sampleDecision(settings, sample), {
    runner: 'a test',
    at: core.now(),
  });

/** Stores a violation whose message is deleted, with no step left for a running bot to adopt. */
export async function storeFinished(core: Core, database: Database, guildId: string, sample?: Sample) {
  const violation = await sampleViolation(core, guildId, sample);
  violation.steps = [{ kind: 'delete', state: 'done' }];
  const [stored] = await database.sql.begin((tx) =>
    insertViolations(storingContext(core, database), tx, [violation]),
  );
  if (stored) await core.bus.publish({ type: 'violation_logged', guildId, entry: stored.shown });
  return stored?.shown;
}

/** A core on its own database, with a fake Discord and a clock that the test moves. */
export async function createTestCore(kind?: Database['kind'], options: Partial<CoreOptions> = {}) {
  const database = options.database ?? (await openTestDatabase(kind));
  const discord = createFakeDiscord();
  const clock = { now: new Date('2026-03-10T12:00:00Z') };
  const core = await createCore({
    database,
    discord,
    secretKey: SECRET_KEY,
    logger: createLogger('silent'),
    now: () => clock.now,
    ...options,
  });

  return {
    core,
    database,
    sql: database.sql,
    discord,
    clock,

    /** Has a bot whose every step succeeds deal with a message. Undefined if that got no row of its own. */
    async offend(guildId: string, sample: Sample = {}) {
      const { key = newId() } = sample;
      const rows = () => database.sql<{ id: string }[]>`
        select id from violations where guild_id = ${guildId} and split_part(key, ':', 1) = ${key} order by id`;
      const before = sample.key ? (await rows()).length : 0;
      const bot = startFakeBot(core);
      await bot.post(guildId, (await core.config.get(guildId)).settings, { ...sample, key });
      await bot.stop();
      const row = (await rows())[before];
      return row && core.logs.get(guildId, row.id);
    },

    async close() {
      await core.close();
      if (!options.database) await database.close();
    },
  };
}

/** Does what a connected bot does every few seconds. */
export async function connectShard(core: Core, id = 0, total = 1) {
  const lease = core.lease({ ids: [id], total });
  await lease.take();
  await Promise.all([lease.renew([id]), core.status.noteUptime()]);
  return lease;
}
