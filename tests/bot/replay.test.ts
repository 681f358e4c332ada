import { noContent, permissionMask, REPLAY } from '@bleep/core';
import { ADMIN } from '@bleep/core/testing';
import { textOf } from '@bleep/sandbox';
import { expect, it } from 'vitest';
import { SECRET, shareStack } from './harness';

const { stack, newServer } = shareStack({ sandbox: { interactionDeadlineMs: 20_000 } });
const trying = (...custom_words) => ({ additions: [{ ...noContent(), custom_words }] });
const replay = (server, trial, actor = ADMIN) => stack().core.replay.run(server.id, actor, trial);
const writes = (server) =>
  stack()
    .sandbox.actions()
    .filter(({ guildId }) => guildId === server.id);

/** With the filter off, so that the chat stays as it is written. */
async function withChat(count, lineOf = (n) => `${SECRET} number ${n}`) {
  const server = await newServer({ enabled: false });
  for (let n = 0; n < count; n++) {
    server.say(lineOf(n));
    if (n % 400 === 399) await server.settle();
  }
  await server.settle();
  return server;
}

it('finds, among 5,000 messages, the entry that would block ordinary chat, and changes nothing', {
  timeout: 120_000,
}, async () => {
  const server = await withChat(5_000, (n) =>
    n % 10 ? `${SECRET} ${n}` : n % 1_000 ? 'my Class, your class' : 'oh shit',
  );
  const before = await server.config();
  const result = await replay(server, trying('*ass*', 'zorblat'));
  expect(result).toMatchObject({
    messages: 5_000,
    flagged: 500,
    stopped: null,
    entries: [
      { word: '*ass*', count: 495, is_new: true, spellings: [{ typed: 'class', count: 495 }] },
      { word: 'shit', count: 5, kind: 'built_in' },
    ],
  });
  const [{ message_id, url }] = result.entries[0].examples;
  expect([stack().sandbox.message({ messageId: message_id }).content, url]).toEqual([
    'my Class, your class',
    expect.stringContaining(message_id),
  ]);
  expect([await server.config(), await server.strikes(), await server.entries(0), writes(server)]).toEqual([
    before,
    0,
    [],
    [],
  ]);
  expect(JSON.stringify(result)).not.toContain(SECRET);
});

it('judges by roles, levels and scopes, as the filter would', async () => {
  const server = await withChat(0);
  server.createChannel({ name: 'exempt' });
  await server.run('addchannel', { channel: 'exempt' });
  await server.run('lists create', { name: 'links', not_for: 'Trusted' });
  await server.run('addpattern', { pattern: 'zorp\\.example', list: 'links' });
  const thread = server.createThread({ author: 'member', channel: 'general', name: 'talk' }).id;
  for (const author of ['member', 'trusted', 'helper', 'outsider'])
    server.say('zorp.example', { author, channel: thread });
  server.say('zorp.example', { channel: 'exempt' });
  server.say('damn');
  expect(await replay(server, {})).toMatchObject({
    flagged: 1,
    spared: 3,
    entries: [{ kind: 'pattern', list: 'links', is_new: false, spellings: [] }],
  });
  expect((await replay(server, { settings: { strictness: 'mild' } })).flagged).toBe(2);
  await expect(replay(server, { settings: { strictness: 'harsh' } })).rejects.toThrow('strictness');
});

it('reads only what both the bot and the asker can, and names only what the asker can view', async () => {
  const server = await withChat(0);
  const ids = {};
  for (const name of ['staff', 'no-history', 'bot-shut-out', 'bot-no-history']) {
    ids[name] = server.createChannel({ name }).id;
    server.say('zorblat', { channel: name });
  }
  const secret = server.createThread({
    author: 'member',
    channel: 'general',
    name: 'private',
    private: true,
    content: 'zorblat',
  }).id;
  server.say('zorblat');
  server.setOverwrite({ channel: 'staff', role: 'Moderator', deny: ['ViewChannel'] });
  server.setOverwrite({ channel: 'no-history', role: 'Moderator', deny: ['ReadMessageHistory'] });
  server.setOverwrite({ channel: 'bot-shut-out', role: 'Bleep', deny: ['ViewChannel'] });
  server.setOverwrite({ channel: 'bot-no-history', role: 'Bleep', deny: ['ReadMessageHistory'] });
  await server.settle();
  const roleIds = [server.idOf({ role: 'Moderator' })];
  const manager = {
    ...ADMIN,
    id: server.idOf({ person: 'moderator' }),
    permissions: permissionMask(['ManageGuild']),
    roleIds,
  };

  const seen = await replay(server, trying('zorblat'), manager);
  expect(seen).toMatchObject({
    flagged: 1,
    unread: [{ channel_name: 'bot-no-history', reason: expect.stringContaining('Read Message History') }],
  });
  for (const id of [ids.staff, ids['no-history'], secret])
    expect(server.calls('GET', `${id}/messages`)).toEqual([]);
  expect(JSON.stringify(seen)).not.toMatch(/staff|shut-out/);
  await expect
    .poll(async () =>
      (await replay(server, trying('zorblat'))).unread.map(({ channel_id }) => channel_id).toSorted(),
    )
    .toEqual([ids['bot-shut-out'], ids['bot-no-history']]);
});

it('reads the newest messages first, up to its limit', { timeout: 120_000 }, async () => {
  const server = await withChat(1, () => 'zorblat');
  server.createChannel({ name: 'busy' });
  for (let n = 0; n < REPLAY.messages; n++) {
    server.say('hello there', { channel: 'busy' });
    if (n % 400 === 399) await server.settle();
  }
  expect(await replay(server, trying('zorblat'))).toMatchObject({
    messages: REPLAY.messages,
    flagged: 0,
    stopped: 'limit',
  });
});

it('names a channel that Discord fails to give', async () => {
  const server = await withChat(1);
  stack().sandbox.failRequests({
    status: 500,
    times: 3,
    method: 'GET',
    path: `${server.idOf({ channel: 'general' })}/messages`,
  });
  expect(await replay(server, {})).toMatchObject({ messages: 0, unread: [{ channel_name: 'general' }] });
});

it('runs once at a time, shows its progress, and can be stopped while Discord makes it wait', async () => {
  const server = await withChat(1);
  const path = `${server.idOf({ channel: 'general' })}/messages`;
  stack().sandbox.failRequests({ status: 429, retryAfter: 20, method: 'GET', path });
  const shown = await server.run('replay');
  expect(textOf(shown)).toContain('Read 0 of up to 10,000 messages');
  expect(await server.ask('replay')).toContain('already');
  expect(textOf(await server.click(shown, 'Stop'))).toContain('Stopped');
  await expect
    .poll(() => textOf(stack().sandbox.message({ messageId: shown.id })))
    .toContain('It was stopped early.');
  expect(await stack().core.replay.progress(server.id)).toBeUndefined();
});

it('in chat, offers to drop an entry or allow a spelling', async () => {
  const server = await withChat(3, () => 'top of the class');
  await stack().core.config.addWords(server.id, 'blocked', ['*ass*'], ADMIN);
  const answer = await server.run('replay');
  expect(textOf(answer)).toMatch(/3 of 3 messages in 1 channel would be caught.*\[example 1\]\(http/s);
  await server.click(answer, 'Allow “class”');
  expect(await server.ask('replay')).toContain('None of 3 messages');
  await server.run('unallowword', { words: 'class' });
  await server.click(await server.run('replay'), 'Remove “*ass*”');
  expect((await server.config()).custom_words).toEqual([]);
});

it('is offered for an import and for a preset', async () => {
  const server = await withChat(2, () => 'damn, a zorblat');
  const question = await server.run('importwords', {
    file: { filename: 'list.txt', content: 'zorblat\nquux' },
  });
  const tried = await server.click(question, 'Try it on your chat');
  expect(textOf(tried)).toContain('2 of 2 messages');
  await server.click(await server.click(tried, 'Leave out “zorblat”'), 'Import');
  expect((await server.config()).custom_words).toEqual(['quux']);

  const family = await server.click(await server.run('autosetup'), 'Try Family on your chat');
  expect([textOf(family), (await server.config()).settings.strictness]).toEqual([
    expect.stringContaining('2 of 2'),
    'strong',
  ]);
  await server.click(family, 'Use Family');
  expect((await server.config()).settings.strictness).toBe('mild');
});
