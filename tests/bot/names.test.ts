import { describe, expect, it } from 'vitest';
import { SECRET, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack({
  sandbox: { privilegedIntents: ['MessageContent', 'GuildMembers'] },
});
const TITLE = `this sh1t ${SECRET}`;
const MASKED = `this ████ ${SECRET}`;

describe('thread titles', () => {
  const titleOf = (server, id) => server.guild().channels.find((channel) => channel.id === id).name;

  it("masks the word, strikes the author and keeps other people's messages", async () => {
    const server = await newServer();
    const { id } = server.createThread({ author: 'member', name: TITLE });
    const reply = server.say('hello', { author: 'trusted', channel: id });
    expect(await server.entries(1)).toMatchObject([
      { context: 'thread_title', action_taken: 'rename', strike_count: 1 },
    ]);
    expect([titleOf(server, id), server.isDeleted(reply)]).toEqual([MASKED, false]);
  });

  it('counts a forum post once when its title and its text both offend', async () => {
    const server = await newServer();
    server.createChannel({ name: 'forum', type: 'forum' });
    const { id } = server.createThread({ author: 'member', channel: 'forum', name: TITLE, content: SWEAR });
    await server.entries(1);
    await expect.poll(() => [titleOf(server, id), server.isDeleted(id)]).toEqual([MASKED, true]);
    expect(await server.strikes()).toBe(1);
  });

  it('blames whoever renamed it', async () => {
    const server = await newServer();
    const [first, second] = ['one', 'two'].map((name) => server.createThread({ author: 'member', name }).id);
    server.editThread({ thread: first, author: 'moderator', name: TITLE });
    server.editThread({ thread: second, author: 'member', name: TITLE });
    expect(await server.entries(1)).toMatchObject([
      { channel_id: second, username: 'member', strike_count: 1 },
    ]);
    // A stop finishes the checks that were waiting for a rename's notice.
    await stack().restartBot();
    await server.entries(1);
    expect([titleOf(server, first), titleOf(server, second)]).toEqual([TITLE, MASKED]);
  });

  it('stores no offending title as a channel name, even one that it cannot change', async () => {
    const server = await newServer();
    server.editRole({ role: 'bot', revoke: ['ManageThreads'] });
    const { id } = server.createThread({ author: 'member', name: TITLE });
    server.say(SWEAR, { channel: id });
    const entries = await server.entries(2);
    expect(entries.map((entry) => entry.channel_name)).toEqual(['thread in general', 'thread in general']);
    expect(entries.find((entry) => entry.context === 'thread_title').steps[0].reason).toContain(
      'Manage Threads',
    );
  });
});

describe('nicknames', () => {
  const nick = `${SECRET} sh1t`;

  it('are left alone by default, and otherwise reset once when their owner speaks', async () => {
    const server = await newServer();
    server.editMember({ person: 'member', nick });
    server.say('hello');
    await server.settle();
    expect(server.member().nick).toBe(nick);

    await server.set({ scan_nicknames: true });
    const ids = [server.say('hello'), server.say('anyone here?')];
    expect(await server.entries(1)).toMatchObject([
      { context: 'nickname', action_taken: 'rename', strike_count: 0 },
    ]);
    expect([server.member().nick, ...ids.map(server.isDeleted)]).toEqual([null, false, false]);
  });

  it('are read more strictly than a message, and so are the names of webhooks', async () => {
    const server = await newServer({ scan_nicknames: true });
    server.editMember({ person: 'member', nick: 'AnalKing' });
    const said = server.say('who is white_1488?');
    await server.entries(1);
    const posted = server.sendWebhookMessage({ name: 'white_1488', content: 'hello' }).id;
    const entries = await server.entries(2);
    expect(entries.map(({ context, blocked_words }) => [context, ...blocked_words]).toSorted()).toEqual([
      ['nickname', 'anal'],
      ['webhook_name', '1488'],
    ]);
    expect([server.member().nick, server.isDeleted(said), server.isDeleted(posted)]).toEqual([
      null,
      false,
      true,
    ]);
    expect(await stack().everythingKept()).not.toContain('white_1488');
  });

  it('covers an offending account name, without a strike', async () => {
    const server = await newServer({ scan_nicknames: true });
    server.join({ person: 'newcomer' });
    stack().sandbox.editPerson({ person: 'newcomer', displayName: nick });
    server.say('hello', { author: 'newcomer' });
    expect(await server.entries(1)).toMatchObject([{ action_taken: 'rename', strike_count: 0 }]);
    expect(server.member('newcomer').nick).toBe('Renamed member');
  });

  it('logs a name that it cannot change once, not with every message', async () => {
    const server = await newServer({ scan_nicknames: true });
    server.editRole({ role: 'bot', revoke: ['ManageNicknames'] });
    server.editMember({ person: 'member', nick });
    server.say('hello');
    await server.entries(1);
    await stack().restartBot();
    server.say('hello again');
    await server.settle();
    const [entry] = await server.entries(1);
    expect([entry.strike_count, stepsOf(entry).rename]).toEqual([0, 'failed']);
  });

  it('are seen at once with the members intent', async () => {
    await stack().restartBot(undefined, { membersIntent: true });
    const server = await newServer({ scan_nicknames: true });
    server.editMember({ person: 'moderator', nick });
    server.editMember({ person: 'member', nick });
    await server.entries(1);
    expect([server.member().nick, server.member('moderator').nick]).toEqual([null, nick]);
  });
});
