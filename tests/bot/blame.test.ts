import { describe, expect, it } from 'vitest';
import { afterSpelling, SWEAR, shareStack } from './harness';

const { stack, newServer } = shareStack();
const allDeleted = (server, ids) => expect.poll(() => ids.map(server.isDeleted)).toEqual(ids.map(() => true));
const charged = (entries) => entries.map(({ username, strikes_added }) => [username, strikes_added]).sort();

describe('a proxy bot', () => {
  const proxied = (server, content, rest) =>
    server.sendProxied({ author: 'member', content, deleteAfterMs: 300, ...rest });

  it('earns its member a strike for their own message, and none for the copy', async () => {
    const server = await newServer();
    const { id, copyId } = proxied(server, SWEAR, { deleteAfterMs: 5_000 });
    await allDeleted(server, [id, copyId]);
    expect(charged(await server.entries(2))).toEqual([
      ['Alter', 0],
      ['member', 1],
    ]);
  });

  it('frames nobody by the name of a copy, or by an edit of it', async () => {
    const server = await newServer();
    const named = proxied(server, 'hello', { name: 'sh1t head' });
    const edited = proxied(server, 'a long and harmless sentence');
    await allDeleted(server, [edited.id]);
    stack().sandbox.editMessage({ messageId: edited.copyId, content: SWEAR });
    await allDeleted(server, [named.copyId, edited.copyId]);
    expect(charged(await server.entries(2))).toEqual([
      ['A webhook', 0],
      ['Alter', 0],
    ]);
  });

  it('is not judged on what it quotes in a reply', async () => {
    const server = await newServer();
    const replyTo = server.say(`${'so '.repeat(32)}cocktail`, { author: 'trusted' });
    const { copyId } = proxied(server, 'that sounds very good to me', { replyTo, deleteAfterMs: 0 });
    await afterSpelling(server);
    expect(stack().sandbox.message({ messageId: copyId })).toMatchObject({
      embeds: [{ description: expect.stringMatching(/ cock…$/) }],
      deleted: false,
    });
  });
});

describe('a word that a removal forms', () => {
  it('is taken out of the reactions, and is nobody’s', async () => {
    const server = await newServer();
    const { sandbox } = stack();
    const messageId = server.say('a harmless message', { author: 'outsider' });
    for (const [author, letters] of [
      ['member', 'shi'],
      ['trusted', 'r'],
      ['member', 't'],
    ])
      sandbox.addReactions({ author, messageId, emoji: [...letters] });
    await server.settle();
    sandbox.removeReaction({ author: 'trusted', messageId, emoji: 'r' });
    expect(charged(await server.entries(1))).toEqual([['Nobody', 0]]);
    expect(sandbox.message({ messageId }).reactions).toEqual([]);
  });

  it('earns no strike when the missing letter was on the message already', async () => {
    const server = await newServer();
    const messageId = server.say('a harmless message', { author: 'outsider' });
    stack().sandbox.addReactions({ author: 'trusted', messageId, emoji: ['r', '👍'] });
    stack().sandbox.addReactions({ author: 'member', messageId, emoji: [...'shirt'] });
    expect(charged(await server.entries(1))).toEqual([['Nobody', 0]]);
  });

  it('earns no strike when someone else cuts a longer word in two', async () => {
    const server = await newServer();
    const messageId = server.say('a harmless message', { author: 'outsider' });
    for (const [author, emoji] of [
      ['member', 'shit'],
      ['trusted', '👍'],
      ['member', 'ake'],
    ])
      stack().sandbox.addReactions({ author, messageId, emoji: [...emoji] });
    expect(charged(await server.entries(1))).toEqual([['Nobody', 0]]);
  });

  it.for([
    ['shirt', [3]],
    ['asset', [3, 4]],
    ['scunthorpe', [0, 5, 6, 7, 8, 9]],
  ])('earns no strike among the messages that spell %s', async ([word, removed]) => {
    const server = await newServer();
    for (const [index, letter] of [...word].entries()) {
      const messageId = server.say(letter);
      if (removed.includes(index)) stack().sandbox.deleteMessage({ messageId });
    }
    await afterSpelling(server);
    expect(await server.strikes()).toBe(0);
  });
});

describe('the catch-up', () => {
  const demote = (server, person) => server.editMember({ person, roles: [] });

  it('spares who was exempt when last seen, and only until they have been seen otherwise', async () => {
    const server = await newServer();
    server.say('hello', { author: 'helper' });
    await server.settle();
    const said = [];
    await stack().restartBot(() => {
      said.push(server.say(SWEAR, { author: 'helper' }), server.say(SWEAR));
      demote(server, 'helper');
    });
    expect(charged(await server.entries(1))).toEqual([['member', 1]]);
    expect(said.map(server.isDeleted)).toEqual([false, true]);

    await stack().restartBot(() => server.say(SWEAR, { author: 'helper' }));
    expect(charged(await server.entries(2))).toEqual([
      ['helper', 1],
      ['member', 1],
    ]);
  });

  it('holds a member to the level that their role had, and no looser', async () => {
    const server = await newServer();
    await server.set({ role_levels: { [server.idOf({ role: 'Trusted' })]: 'severe' } });
    server.say('hello', { author: 'trusted' });
    await server.settle();
    await stack().restartBot(() => {
      for (const content of [SWEAR, 'you faggot']) server.say(content, { author: 'trusted' });
      demote(server, 'trusted');
    });
    expect(await server.entries(1)).toMatchObject([{ severity: 'severe' }]);
  });
});

it('judges a file name that a person chose, and not one that a machine made', async () => {
  const server = await newServer();
  const ids = ['GUiZPyRIITk3fUX.jpg', 'fuck_this.jpg'].map((filename) =>
    server.say('look at this picture of my cat', { attachments: [{ filename, content: 'picture' }] }),
  );
  await server.entries(1);
  expect(ids.map(server.isDeleted)).toEqual([false, true]);
});

it('charges a member nothing for what their app edits into its reply', async () => {
  const server = await newServer();
  const { id } = server.sendAppReply({ author: 'member', content: 'a long and harmless sentence' });
  await server.settle();
  stack().sandbox.editMessage({ messageId: id, content: SWEAR });
  expect(charged(await server.entries(1))).toEqual([['Parrot', 0]]);
});

it('removes a forward, live or after downtime, and gives no strike for words whose author is unknown', async () => {
  const server = await newServer();
  const forward = () => server.say('', { forward: { content: SWEAR } });
  const ids = [forward()];
  await server.entries(1);
  await stack().restartBot(() => ids.push(forward()));
  const entry = { context: 'forward', action_taken: 'delete', strike_count: 0 };
  expect(await server.entries(2)).toMatchObject([entry, entry]);
  expect([ids.map(server.isDeleted), await server.strikes()]).toEqual([[true, true], 0]);
});
