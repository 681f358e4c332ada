import { addMinutes } from 'date-fns';
import { expect, test } from 'vitest';
import { connectShard } from '../testing';
import { describeOnEachDatabase } from '../testing/suite';

describeOnEachDatabase('status', (t) => {
  test('health and uptime follow the shards’ leases', async () => {
    const { status } = t.core;
    expect(await status.uptime()).toBeNull();
    expect(await status.health()).toMatchObject({ database: 'up', redis: 'off', bot: 'down', ok: false });
    const first = await connectShard(t.core, 0, 2);
    expect((await status.health()).bot).toBe('partial');
    const second = await connectShard(t.core, 1, 2);
    expect(await status.health()).toMatchObject({ bot: 'up', ok: true });
    t.clock.now = addMinutes(t.clock.now, 4);
    expect((await status.health()).bot).toBe('down');
    expect(await status.uptime()).toBe(1 / 4);
    await Promise.all([first.release(), second.release()]);
  });

  test('usage counts judged messages and present guilds', async () => {
    const { status, rules, guilds } = t.core;
    expect(await status.usage()).toEqual({
      scanned: 0,
      flagged: 0,
      avgDetectionMs: null,
      guilds: 0,
      members: 0,
    });
    await guilds.joined([{ id: t.guild, name: 'One', memberCount: 12 }]);
    for (const text of ['hello', 'fuck', 'hello']) {
      await rules.decide(await rules.get(t.guild), {
        kind: 'message',
        channelIds: [],
        blamed: true,
        parts: [{ context: 'message', text }],
      });
      await status.usage();
    }
    // The bot is the twelfth.
    expect(await status.usage()).toMatchObject({ scanned: 3, flagged: 1, guilds: 1, members: 11 });
  });

  test('a shard marks only its own absent guilds as removed, and a return cancels that', async () => {
    const { guilds, transfer } = t.core;
    const [kept, gone, elsewhere] = [2n, 4n, 5n].map((n) => String(((1n << 38n) + n) << 22n));
    const all = [kept, gone, elsewhere];
    await guilds.joined(all.map((id) => ({ id, name: id, memberCount: 1 })));
    await guilds.reconcile({ id: 0, total: 2 }, [kept]);
    expect(await guilds.withBot(all)).toEqual(new Set([kept, elsewhere]));
    expect(await transfer.listBackups(all)).toMatchObject([{ guild_id: gone, reason: 'removal' }]);
    await guilds.reconcile({ id: 0, total: 2 }, [kept, gone]);
    expect(await guilds.withBot(all)).toEqual(new Set(all));
  });
});
