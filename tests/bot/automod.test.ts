import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SECRET, SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();
const PLAIN = `${SECRET} fuck`;
const statusOf = (server) => stack().core.guilds.autoModStatus(server.id);
const rulesOf = (server) => server.guild().autoModRules;
const reaches = (server, state) => expect.poll(async () => (await statusOf(server)).state).toBe(state);

async function synced(prepare = () => {}) {
  const server = await newServer();
  server.editRole({ role: 'bot', grant: ['ManageGuild'] });
  await prepare(server);
  await server.run('swearaction', { automod_sync: true });
  await reaches(server, 'active');
  return server;
}

it('is off by default, asks for its permission when chosen, and starts once that is given', async () => {
  const server = await newServer();
  expect((await statusOf(server)).state).toBe('off');
  expect(await server.ask('swearaction', { automod_sync: true })).toMatch(
    /Grant Manage Server.*oauth2\/authorize/,
  );
  await reaches(server, 'needs_permission');
  expect(server.calls('GET', `${server.id}/auto-moderation`)).toEqual([]);
  server.editRole({ role: 'bot', grant: ['ManageGuild'] });
  await reaches(server, 'active');
  expect(await server.ask('debugperms')).toContain('The AutoMod rule holds');
});

it('counts a block as one strike, and still deletes disguises', async () => {
  const server = await synced();
  expect(server.sendMessage({ author: 'member', content: PLAIN }).blocked).toContain('word filter');
  stack().sandbox.repeatEvent({ event: 'AUTO_MODERATION_ACTION_EXECUTION', times: 2 });
  expect(await server.entries(1)).toMatchObject([
    { context: 'automod', action_taken: 'block', blocked_words: ['fuck'] },
  ]);
  const id = server.say(SWEAR);
  await server.entries(2);
  expect([server.isDeleted(id), await server.strikes()]).toEqual([true, 2]);
});

it('counts a block by a new rule before Discord’s answer has named that rule', async () => {
  const server = await newServer();
  server.editRole({ role: 'bot', grant: ['ManageGuild'] });
  const path = `${server.id}/auto-moderation`;
  stack().sandbox.failRequests({ status: 429, method: 'POST', path, afterEffect: true, retryAfter: 3 });
  await server.set({ automod_sync: true });
  await expect.poll(() => rulesOf(server)).toHaveLength(1);
  expect(server.sendMessage({ author: 'member', content: PLAIN }).blocked).toContain('word filter');
  expect(await server.entries(1)).toMatchObject([{ action_taken: 'block' }]);
});

it('gives no strike for a block that the filter would not have made', async () => {
  const server = await synced();
  server.createChannel({ name: 'Lounge', type: 'category' });
  await server.run('addchannel', { channel: 'Lounge' });
  // Before the rule can catch up with the new channel.
  server.createChannel({ name: 'bar', parent: 'Lounge' });
  expect(server.sendMessage({ author: 'member', channel: 'bar', content: PLAIN }).blocked).toBeTruthy();
  expect(server.sendMessage({ author: 'member', content: 'reading Moby Dick' }).blocked).toBeUndefined();
  server.say(PLAIN, { author: 'trusted' });
  expect(await server.entries(1)).toMatchObject([{ username: 'trusted' }]);
  await expect.poll(() => rulesOf(server)[0].exempt_channels).toContain(server.idOf({ channel: 'bar' }));
  expect(await server.strikes()).toBe(0);
});

it('blocks no sentence that the filter spares', async () => {
  const server = await synced();
  const lines = readFileSync(
    new URL('../../packages/filter-engine/cases/allow.txt', import.meta.url),
    'utf8',
  ).split('\n');
  const innocent = [
    ...lines.filter((line) => line.trim() && !line.startsWith('#')),
    'example.com/shit/x',
    'a Shit-zu',
  ];
  expect(innocent.length).toBeGreaterThan(300);
  expect(innocent.filter((content) => server.sendMessage({ author: 'member', content }).blocked)).toEqual([]);
});

it('leaves to the bot what is censored, and a place or a role with a looser level', async () => {
  const server = await synced((fresh) => fresh.createChannel({ name: 'adults' }));
  const isBlocked = (content, rest) =>
    Boolean(server.sendMessage({ author: 'member', content, ...rest }).blocked);
  await server.run('swearaction', { strictness: 'mild' });
  await server.run('response', { severity: 'mild', message: 'censor' });
  await server.run('channellevel', { channel: 'adults', level: 'severe' });
  await server.run('rolelevel', { role: 'Trusted', level: 'off' });
  await expect.poll(() => rulesOf(server)[0].exempt_roles).toContain(server.idOf({ role: 'Trusted' }));
  const verdicts = [
    isBlocked('damn'),
    isBlocked(PLAIN, { channel: 'adults' }),
    isBlocked(PLAIN, { author: 'trusted' }),
    isBlocked(PLAIN),
  ];
  expect(verdicts).toEqual([false, false, false, true]);
});

it('follows words, the allow list and roles', async () => {
  const server = await synced();
  await Promise.all([
    server.run('addword', { words: 'zorblat' }),
    server.run('allowword', { words: '"shit happens"' }),
    server.run('addallowedrole', { role: 'Trusted' }),
  ]);
  const late = server.createRole({ name: 'Janitor', permissions: ['ManageMessages'] }).id;
  await expect
    .poll(() => rulesOf(server))
    .toMatchObject([
      {
        trigger_metadata: {
          keyword_filter: expect.arrayContaining(['zorblat', 'fuck']),
          allow_list: expect.arrayContaining(['shit happens']),
        },
        exempt_roles: expect.arrayContaining([server.idOf({ role: 'Trusted' }), late]),
      },
    ]);
});

it.for([{ automod_sync: false }, { enabled: false }, { log_only: true }])(
  "removes its rule on %o, and never touches or counts another's",
  async (settings) => {
    const server = await synced((fresh) =>
      fresh.createAutoModRule({ name: 'Bleep word filter', keywords: ['spam'] }),
    );
    const [theirs] = rulesOf(server);
    server.say(`spam ${SWEAR}`);
    await server.settle();
    await server.set(settings);
    await reaches(server, 'off');
    expect([rulesOf(server), await server.strikes()]).toEqual([[theirs], 0]);
  },
);

it('says when Discord takes no more rules, and takes a place that comes free', async () => {
  const server = await newServer();
  server.editRole({ role: 'bot', grant: ['ManageGuild'] });
  for (const name of 'abcdef') server.createAutoModRule({ name, keywords: ['spam'] });
  await server.set({ automod_sync: true });
  await expect.poll(async () => (await statusOf(server)).error).toContain('as many keyword rules');
  server.deleteAutoModRule({ rule: 'a' });
  await reaches(server, 'active');
});

it('catches up at the start, and sends nothing when the rule is in step', async () => {
  const [changed, same] = [await synced(), await synced()];
  const looks = () => same.calls('GET', `${same.id}/auto-moderation`).length;
  let before = 0;
  await stack().restartBot(async () => {
    before = looks();
    await changed.set({ automod_sync: false });
  });
  await expect.poll(() => rulesOf(changed)).toEqual([]);
  await expect.poll(looks).toBeGreaterThan(before);
  await same.settle();
  expect(same.calls('PATCH', `${same.id}/auto-moderation`)).toEqual([]);
});

describe("an admin's edit of the rule", () => {
  const edit = (server, changes) => server.editAutoModRule({ rule: rulesOf(server)[0].id, ...changes });
  const keywordsOf = (server) => rulesOf(server)[0].trigger_metadata.keyword_filter;

  it('keeps what they added through syncs, a restart and a spell of log-only mode', async () => {
    const server = await synced((fresh) => fresh.run('addword', { words: 'zorblat' }));
    const added = {
      keywords: ['spam'],
      patterns: ['x{9}'],
      allow: ['ham'],
      exemptRoles: ['Trusted'],
      exemptChannels: ['log'],
    };
    edit(server, { ...added, name: 'Ours', alertChannel: 'log', removeKeywords: ['fuck'] });
    await expect
      .poll(async () => (await statusOf(server)).kept)
      .toEqual([
        'another name',
        'an alert channel',
        '1 pattern',
        '1 keyword',
        '1 allowed word',
        '1 exempt role',
        '1 exempt channel',
      ]);
    await stack().restartBot();
    await server.set({ log_only: true });
    await expect.poll(() => rulesOf(server)[0].enabled).toBe(false);
    await server.run('removeword', { words: 'zorblat' });
    await server.set({ log_only: false });
    await expect.poll(() => rulesOf(server)[0].enabled).toBe(true);
    expect(keywordsOf(server)).not.toContain('zorblat');
    expect(rulesOf(server)).toMatchObject([
      {
        name: 'Ours',
        actions: [{ type: 1 }, { type: 2, metadata: { channel_id: server.idOf({ channel: 'log' }) } }],
        trigger_metadata: {
          keyword_filter: expect.arrayContaining(['spam', 'fuck']),
          allow_list: expect.arrayContaining(['ham']),
          regex_patterns: ['x{9}'],
        },
        exempt_roles: expect.arrayContaining([server.idOf({ role: 'Trusted' })]),
        exempt_channels: [server.idOf({ channel: 'log' })],
      },
    ]);
  });

  it('leaves their keywords room in a full rule', async () => {
    const server = await synced();
    edit(server, { keywords: ['spam'], removeKeywords: ['fuck'] });
    await expect.poll(() => keywordsOf(server)).toContain('fuck');
    expect(keywordsOf(server)).toHaveLength(1_000);
    expect(keywordsOf(server)).toContain('spam');
  });

  it('shows that they turned it off, and leaves it so', async () => {
    const server = await synced();
    edit(server, { enabled: false });
    await reaches(server, 'turned_off');
    await server.run('addword', { words: 'zorblat' });
    await expect.poll(() => keywordsOf(server)).toContain('zorblat');
    expect(rulesOf(server)[0].enabled).toBe(false);
    expect(await server.ask('debugperms')).toContain('AutoMod rule off in Discord');
    edit(server, { enabled: true });
    await reaches(server, 'active');
  });
});
