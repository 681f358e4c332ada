import { type Core, type CoreOptions, createCore } from '../core';
import type { Violation, Work } from '../moderation/case';
import { type Actor, permissionMask, type Step } from '../shared';
import type { Database } from '../storage/database';
import { createLogger } from '../support/logger';
import { openTestDatabase } from './database';
import { createFakeDiscord, IDS } from './fake-discord';

export const ADMIN: Actor = {
  id: IDS.owner,
  name: 'admin',
  via: 'web',
  permissions: permissionMask(['Administrator']),
  roleIds: [],
};

export const WORK: Work = { runner: 'a test', remedy: 'delete', blamed: true, reports: [] };

export const sampleViolation = (guildId: string, overrides: Partial<Violation> = {}): Violation => ({
  guildId,
  key: newId(),
  user: { id: IDS.member, name: 'member', avatar: null },
  channel: { id: IDS.general, name: 'general' },
  words: ['zorblat'],
  severity: 'strong',
  context: 'message',
  exact: true,
  detectionMs: 0.5,
  strikesAdded: 1,
  postedAt: new Date(),
  work: WORK,
  ...overrides,
});

let lastId = 1_300_000_000_000_000_000n;

/** A new id each time, so that tests share a database without meeting. */
export function newId(): string {
  lastId += 1n << 22n;
  return String(lastId);
}

/** A core on its own database, with a fake Discord and a clock that the test moves. */
export async function createTestCore(kind?: Database['kind'], options: Partial<CoreOptions> = {}) {
  const database = options.database ?? (await openTestDatabase(kind));
  const discord = createFakeDiscord();
  const clock = { now: new Date('2026-03-10T12:00:00Z') };
  const core = await createCore({
    database,
    discord,
    secretKey: 'a key for tests, long enough to pass for a real one',
    logger: createLogger('silent'),
    now: () => clock.now,
    ...options,
  });

  const violation = (guildId: string, overrides: Partial<Violation> = {}) =>
    sampleViolation(guildId, { postedAt: clock.now, ...overrides });

  return {
    core,
    database,
    sql: database.sql,
    discord,
    clock,
    violation,

    /** Records a violation, and completes it as a bot would whose every step succeeded. */
    async offend(guildId: string, overrides?: Partial<Violation>) {
      const { settings } = await core.config.get(guildId);
      const { severity = 'strong' } = overrides ?? {};
      const strikesAdded = settings.log_only ? 0 : settings.responses[severity].strikes;
      const opened = await core.moderation.record(
        violation(guildId, {
          strikesAdded,
          work: { ...WORK, remedy: settings.log_only ? null : 'delete' },
          ...overrides,
        }),
        settings,
      );
      if (!opened) return undefined;
      const actions = settings.log_only
        ? []
        : ['delete' as const, ...opened.plan.map(({ action }) => action)];
      const minutes = opened.plan[0]?.minutes;
      return core.moderation.complete(
        opened,
        actions.map((action): Step => ({ action, outcome: 'done' })),
        minutes ? new Date(+clock.now + minutes * 60_000) : null,
      );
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
