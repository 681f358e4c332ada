import { addMinutes } from 'date-fns';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../shared';
import { createTestCore, newId, startFakeBot } from '../testing';

const SETTINGS = { ...DEFAULT_SETTINGS, notify_by_dm: true, notify_in_channel: false };

/** Gives how many of so many members, who offend in one server, get a direct message. */
async function toldOf(core, members, { guild = newId(), handlers = {} } = {}) {
  const bot = startFakeBot(core);
  Object.assign(bot.handlers, handlers);
  const users = Array.from({ length: members }, () => ({ id: newId(), name: 'member', avatar: null }));
  await Promise.all(users.map((user) => bot.post(guild, SETTINGS, { user })));
  await bot.stop();
  return bot.sent.filter((kind) => kind === 'dm').length;
}

test('all servers and processes share one cap, of which none can take the last', async () => {
  const one = await createTestCore();
  onTestFinished(one.close);
  const other = await createTestCore(undefined, { database: one.database });
  onTestFinished(other.close);
  const told = [];
  for (const { core } of [one, other, one, other, one, other]) told.push(await toldOf(core, 25));
  expect(told).toEqual([20, 20, 20, 20, 10, 5]);
  one.clock.now = addMinutes(one.clock.now, 10);
  expect(await toldOf(one.core, 25)).toBe(20);
});

test('a quarantine stops them for an hour, and shows in the health', async () => {
  const { core, clock, close } = await createTestCore();
  onTestFinished(close);
  await toldOf(core, 1, {
    handlers: { dm: async () => ({ state: 'skipped', reason: { code: 'dms_quarantined' } }) },
  });
  expect(await toldOf(core, 2)).toBe(0);
  expect((await core.status.health()).waits).toEqual([
    { cause: 'direct_messages', until: addMinutes(clock.now, 60).toISOString() },
  ]);
  clock.now = addMinutes(clock.now, 61);
  expect(await toldOf(core, 2)).toBe(2);
});
