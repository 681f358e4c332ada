import { ADMIN } from '@bleep/core/testing';
import { afterEach, expect, it } from 'vitest';
import { KICK_MODE, SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack({ sandbox: { rateLimits: true } });
const actionsIn = (server, type) =>
  stack()
    .sandbox.actions()
    .filter((action) => action.guildId === server.id && action.type === type);

let checked = 0;
afterEach(() => {
  const requests = stack().sandbox.requests().slice(checked);
  checked += requests.length;
  expect(requests.map(({ method }) => method)).toContain('DELETE');
  expect(requests.filter(({ status }) => status === 429)).toEqual([]);
});

it('meets a flood with bulk deletes, one timeout, one kick, one notice and a summary', async () => {
  const server = await newServer(KICK_MODE);
  const ids = Array.from({ length: 40 }, () => server.say(SWEAR));
  const entries = await server.entries(40);
  const general = server.idOf({ channel: 'general' });

  expect(ids.filter((id) => !server.isDeleted(id))).toEqual([]);
  expect(entries.map((entry) => entry.strike_count)).toEqual(ids.map((_, index) => index + 1));
  expect(server.calls('DELETE', ids[0])).toHaveLength(1);
  expect(server.calls('POST', `${general}/messages/bulk-delete`).length).toBeGreaterThan(0);
  expect([actionsIn(server, 'timeout').length, actionsIn(server, 'kick').length]).toEqual([1, 1]);
  expect(server.posts('general')).toHaveLength(1);
  const [summary, ...single] = server
    .posts('log')
    .flatMap((post) => post.embeds)
    .reverse();
  expect(summary.title).toBe(`${40 - single.length} violations by 1 member`);
  expect(single.length).toBeLessThanOrEqual(20);
});

it('merges the notices of many members, and fits their longest entries in a log message', async () => {
  const server = await newServer({ action_type: 'delete_timeout', timeout_after_swears: 1 });
  const words = [...'bcdfghjklmnpqrstvwxz'].map((letter) => `${letter}_o`.repeat(33));
  await stack().core.config.addWords(server.id, 'blocked', words, ADMIN);
  server.editRole({ role: 'bot', revoke: ['ModerateMembers'] });
  const raiders = Array.from({ length: 12 }, (_, index) => server.join({ person: `raider${index}` }).id);
  for (const author of raiders) server.say(words.join(' '), { author });
  const entries = await server.entries(12);

  expect(entries.map((entry) => entry.steps.at(-1))).toEqual(
    Array(12).fill({ action: 'log', outcome: 'done' }),
  );
  const notices = server.posts('general');
  expect(notices).toHaveLength(1);
  for (const id of raiders) expect(notices[0].content).toContain(id);
});

it('falls back to single deletes when a bulk call is refused', async () => {
  const server = await newServer({ notify_in_channel: false });
  stack().sandbox.failRequests({ status: 400, code: 50034, path: 'bulk-delete' });
  const ids = Array.from({ length: 4 }, () => server.say(SWEAR));
  await server.entries(4);
  expect(ids.filter((id) => !server.isDeleted(id))).toEqual([]);
});
