import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { RETENTION } from '../shared';
import { createTestCore, newId, TEST_DATABASES } from '../testing';
import { pruneSessions } from './store';

const DAY_SECONDS = 24 * 60 * 60;
const guild = (name, permissions, owner = false) => ({ id: newId(), name, icon: null, owner, permissions });
const tokens = (name) => ({
  accessToken: `access-${name}`,
  refreshToken: `refresh-${name}`,
  expiresInSeconds: 7 * DAY_SECONDS,
});

for (const { kind, installed } of TEST_DATABASES) {
  describe.skipIf(!installed)(`sessions on ${kind}`, () => {
    let kit;
    beforeAll(async () => {
      kit = await createTestCore(kind);
    });
    afterAll(() => kit?.close());

    function advance(seconds) {
      kit.clock.now = new Date(+kit.clock.now + seconds * 1000);
    }

    async function signIn(guilds = []) {
      const oauth = { fetchGuilds: async () => guilds, refresh: async () => 'refused' };
      const sessions = kit.core.sessions(oauth);
      const user = { id: newId(), username: 'admin', avatar: null };
      return { oauth, sessions, user, token: await sessions.start(user, tokens('first')) };
    }

    test('an owner, an Administrator and Manage Server manage a guild, and nothing else does', async () => {
      const { sessions, token } = await signIn([
        guild('owned', '0', true),
        guild('administrator', '8'),
        guild('manager', String(2n ** 60n + 32n)),
        guild('all else', String(2n ** 60n - 1n - 40n)),
      ]);
      expect((await (await sessions.find(token)).listGuilds()).map(({ name }) => name)).toEqual([
        'owned',
        'administrator',
        'manager',
      ]);
    });

    test('a check that a new sign-in overtook cannot sign the person out', async () => {
      const { oauth, sessions, user, token } = await signIn();
      advance(8 * DAY_SECONDS);
      let second;
      oauth.refresh = async () => {
        second = await sessions.start(user, tokens('second'));
        return 'refused';
      };
      expect(await sessions.find(token)).toMatchObject({ user });
      await expect.poll(() => second && sessions.exists(second)).toBe(true);
    });

    test('the claim of a process that died is taken over', async () => {
      const { sessions, user, token } = await signIn();
      await kit.sql`update accounts set claim = gen_random_uuid() where user_id = ${user.id}`;
      advance(60);
      expect(await sessions.find(token)).toMatchObject({ user });
    });

    test('tokens sealed with another key sign the person out', async () => {
      const { oauth, token } = await signIn();
      const other = await createTestCore(kind, {
        database: kit.database,
        secretKey: 'another key',
        now: kit.core.now,
      });
      advance(60);
      expect(await other.core.sessions(oauth).find(token)).toBeUndefined();
      await other.close();
    });

    test('pruning takes expired sessions and their tokens, and no others', async () => {
      await signIn();
      advance((RETENTION.sessionDays - 1) * DAY_SECONDS);
      const { user } = await signIn();
      advance(DAY_SECONDS);
      await pruneSessions({ sql: kit.sql, now: kit.core.now });
      expect(await kit.sql`select user_id from sessions union all select user_id from accounts`).toEqual([
        { user_id: user.id },
        { user_id: user.id },
      ]);
    });
  });
}
