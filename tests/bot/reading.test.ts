import { ADMIN } from '@bleep/core/testing';
import { Client, Events } from 'discord.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { SECRET, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();
const QUIET = { notify_in_channel: false };
const file = (fields) => ({ attachments: [{ filename: 'cat.png', ...fields }] });

describe('where text hides', () => {
  it.for([
    ['content', 'message', { content: SWEAR }],
    ['a poll question', 'poll', { poll: { question: SWEAR, answers: ['yes'] } }],
    ['a poll answer', 'poll', { poll: { question: 'Well?', answers: ['yes', SWEAR] } }],
    ['a file name', 'attachment', file({ filename: `${SECRET}_fuck.png` })],
    ['a file title', 'attachment', file({ title: SWEAR })],
    ['alt text', 'attachment', file({ description: SWEAR })],
    ['a sticker', 'sticker', { stickers: [SWEAR] }],
    ['an emoji name', 'emoji', { content: `${SECRET} <a:sh1t:123456789012345678>` }],
  ])('%s', async ([, context, body]) => {
    const server = await newServer(QUIET);
    const id = server.say('', body);
    expect(await server.entries(1)).toMatchObject([{ context, action_taken: 'delete', strike_count: 1 }]);
    expect(server.isDeleted(id)).toBe(true);
  });

  it('reads every kind of channel', async () => {
    const server = await newServer(QUIET);
    for (const type of ['voice', 'announcement', 'stage', 'forum'])
      server.createChannel({ name: type, type });
    const threads = [{}, { private: true }, { channel: 'announcement' }, { channel: 'forum' }].map(
      (place) => server.createThread({ author: 'member', name: 'chat', ...place }).id,
    );
    const ids = ['voice', 'announcement', 'stage', ...threads].map((channel) =>
      server.say(SWEAR, { channel }),
    );
    await server.entries(ids.length);
    expect(ids.filter((id) => !server.isDeleted(id))).toEqual([]);
  });

  it('reads an edit to a message from before it started', async () => {
    const server = await newServer(QUIET);
    const messageId = server.say('hello');
    await stack().restartBot();
    stack().sandbox.editMessage({ messageId, content: SWEAR });
    expect(await server.entries(1)).toMatchObject([{ context: 'edit', strike_count: 1 }]);
    expect(server.isDeleted(messageId)).toBe(true);
  });
});

it("leaves innocent words, other people's words and the digits of ids alone", async () => {
  const server = await newServer(QUIET);
  const { sandbox, core } = stack();
  const old = server.say(`${SECRET} zorblat`);
  await server.settle();
  await core.config.addWords(server.id, 'blocked', ['zorblat', '*8008135*'], ADMIN);
  const link = server.say('see https://example.com/page');
  const ids = [
    old,
    link,
    server.say('a classic from Scunthorpe'),
    server.say('that was rude', { replyTo: server.say(SWEAR, { author: 'moderator' }) }),
    server.say('<@123458008135123456> <#123458008135123456> <:cat:123458008135123456> <t:1800813500:R>'),
    server.say('', { poll: { question: 'fu', answers: ['ck'] } }),
  ];
  sandbox.addLinkPreview({ messageId: link, title: SWEAR });
  sandbox.addLinkPreview({ messageId: old, title: 'A page' });
  const last = server.say('8008135');
  await server.entries(1);
  expect([...ids, last].filter(server.isDeleted)).toEqual([last]);
});

describe('replays', () => {
  it('deletes, strikes and tells once, however often the event arrives', async () => {
    const server = await newServer();
    const { sandbox } = stack();
    const messageId = server.say(SWEAR);
    sandbox.editMessage({ messageId, content: `${SWEAR} again` });
    sandbox.repeatEvent({ messageId, times: 3 });
    await server.entries(1);
    sandbox.repeatEvent({ messageId, event: 'MESSAGE_UPDATE' });
    await server.settle();
    expect(server.calls('DELETE', messageId)).toHaveLength(1);
    expect([await server.strikes(), server.posts('general').length, server.posts('log').length]).toEqual([
      1, 1, 1,
    ]);
  });

  it('tries again to delete an edited message that it could not delete, without a second strike', async () => {
    const server = await newServer(QUIET);
    server.editRole({ role: 'bot', revoke: ['ManageMessages'] });
    const messageId = server.say(SWEAR);
    await server.entries(1);
    server.editRole({ role: 'bot', grant: ['ManageMessages'] });
    stack().sandbox.editMessage({ messageId, content: `${SWEAR}!` });
    await expect.poll(() => server.isDeleted(messageId)).toBe(true);
    await server.settle();
    expect(await server.strikes()).toBe(1);
  });
});

describe('exemptions', () => {
  it('spares the owner, moderators and bypass roles', async () => {
    const server = await newServer(QUIET);
    server.createRole({ name: 'Admin', permissions: ['Administrator'] });
    server.join({ person: 'admin', roles: ['Admin'] });
    await server.run('addallowedrole', { role: 'Trusted' });
    for (const author of ['outsider', 'admin', 'moderator', 'helper', 'trusted', 'member'])
      server.say(SWEAR, { author });
    expect(await server.entries(1)).toMatchObject([{ username: 'member' }]);
    expect(server.messages().filter(({ content }) => content === SWEAR)).toHaveLength(5);
  });

  it('passes from a category to its channels and their threads, and never upwards', async () => {
    const server = await newServer(QUIET);
    server.createChannel({ name: 'Lounge', type: 'category' });
    server.createChannel({ name: 'bar', parent: 'Lounge' });
    const [inBar, inGeneral] = ['bar', 'general'].map(
      (channel) => server.createThread({ author: 'member', channel, name: 'aside' }).id,
    );
    await server.run('addchannel', { channel: 'Lounge' });
    await server.run('addchannel', { channel: inGeneral });
    const ids = ['bar', inBar, inGeneral, 'general'].map((channel) => server.say(SWEAR, { channel }));
    await server.entries(1);
    expect(ids.map(server.isDeleted)).toEqual([false, false, false, true]);
  });

  it('follows each list setting from the very next message', async () => {
    const server = await newServer(QUIET);
    const cases = [
      [{}, 'damn', false],
      [{ strictness: 'mild' }, 'damn', true],
      [{ strictness: 'severe' }, SWEAR, false],
      [{ strictness: 'strong', categories: ['slur'] }, SWEAR, false],
      [{ categories: ['swearing'], built_in_list: false }, SWEAR, false],
      [{ built_in_list: true, enabled: false }, SWEAR, false],
      [{ enabled: true }, SWEAR, true],
    ];
    const ids = [];
    for (const [settings, text] of cases) {
      await server.set(settings);
      ids.push(server.say(text));
      await server.settle();
    }
    await server.entries(2);
    expect(ids.map(server.isDeleted)).toEqual(cases.map(([, , deleted]) => deleted));
  });
});

describe('apps', () => {
  it('deletes and logs webhooks and other bots, with no strike or notice', async () => {
    const server = await newServer();
    server.join({ person: 'otherbot', bot: true });
    const ids = [
      server.sendWebhookMessage({ content: SWEAR }).id,
      server.say('', { author: 'otherbot', embeds: [{ fields: [{ name: 'Says', value: SWEAR }] }] }),
    ];
    const entries = await server.entries(2);
    expect(entries.map((entry) => entry.context).sort()).toEqual(['embed', 'message']);
    for (const entry of entries)
      expect([entry.strike_count, stepsOf(entry)]).toEqual([0, { delete: 'done', log: 'done' }]);
    expect(ids.map(server.isDeleted)).toEqual([true, true]);
  });

  it('ends a loop with an app that reposts whatever is deleted', async () => {
    const server = await newServer();
    let posted = 0;
    for (let deleted = true; deleted && posted < 40; ) {
      const { id } = server.sendWebhookMessage({ content: SWEAR });
      posted++;
      const ended = async () =>
        (await stack().core.logs.seenBy(ADMIN).list(server.id)).logs.filter(({ steps }) => steps[0]);
      await expect.poll(ended).toHaveLength(posted);
      deleted = server.isDeleted(id);
    }
    expect((await server.entries(posted)).at(-1).steps[0].reason).toContain('repost');
  });

  it('never judges its own messages', async () => {
    const server = await newServer();
    await stack().core.config.addWords(server.id, 'blocked', ['filter', 'matched'], ADMIN);
    server.editRole({ role: 'bot', revoke: ['ManageMessages'] });
    server.say(SWEAR);
    await server.entries(1);
    await server.settle();
    expect(await server.entries(1)).toMatchObject([{ username: 'member' }]);
  });
});

it('keeps discord.js from building messages, which rests on its internals', async () => {
  const server = await newServer(QUIET);
  const emit = vi.spyOn(Client.prototype, 'emit');
  onTestFinished(() => emit.mockRestore());
  stack().sandbox.editMessage({ messageId: server.say('hello'), content: SWEAR });
  await server.entries(1);
  const events = emit.mock.calls.map(([name]) => name);
  expect(events).toContain(Events.Raw);
  expect(events).not.toContain(Events.MessageCreate);
});
