import { ADMIN } from '@bleep/core/testing';
import { textOf } from '@bleep/sandbox';
import { describe, expect, it } from 'vitest';
import { afterSpelling, SECRET, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();
const items = async ({ id }) => (await stack().core.review.list(id, ADMIN)).items;
const onMessage = (name) => (messageId, author) =>
  stack().sandbox.runMessageCommand({ author, name, messageId });
const report = onMessage('Report to moderators');
const check = onMessage('Check with Bleep');
const said = (server, channel) => () => server.posts(channel).map(textOf).join('\n');
const labelsOf = ({ components }) => components.flatMap((row) => row.components.map(({ label }) => label));

async function logged(server, title) {
  const find = () => server.posts('log').find(({ embeds }) => embeds[0]?.title.includes(title));
  await expect.poll(find).toBeDefined();
  return find();
}

describe('a doubtful match', () => {
  it('is removed without a strike, and one click allows its spelling alone', async () => {
    const server = await newServer({ notify_by_dm: true });
    const id = server.say(`${SECRET} you bastaxrd`);
    expect(await server.entries(1)).toMatchObject([{ typed: ['bastaxrd'], confidence: 'doubtful' }]);
    expect([server.isDeleted(id), await server.strikes()]).toEqual([true, 0]);
    expect(said(server, 'general')()).toContain('This may be a mistake, so it earns no strike.');
    expect(textOf(server.posts('dm', 'member')[0])).toContain('This may be a mistake');

    const post = await logged(server, 'Deleted');
    expect(textOf(post)).toContain('||bastaxrd → bastard||');
    expect(textOf(await server.click(post, 'Allow the spelling', 'helper'))).toContain('You need');
    await server.click(post, 'Allow the spelling');
    const ids = [server.say('you bastaxrd'), server.say('you bastard')];
    await server.entries(2);
    expect([ids.map(server.isDeleted), await items(server)]).toEqual([[false, true], []]);
  });

  it('with several spellings offers each by name, and none in one click', async () => {
    const server = await newServer();
    server.say('what a dik and a retart');
    const post = await logged(server, 'Deleted');
    expect(labelsOf(post)).toEqual(['Confirm', 'Dismiss']);
    expect(labelsOf(await server.click(post, 'Dismiss'))).toEqual([
      'Allow “dik”',
      'Allow “retart”',
      'Leave the lists',
    ]);
  });

  it('is confirmed from the log channel, which punishes and tells the member', async () => {
    const server = await newServer({
      action_type: 'delete_timeout',
      timeout_after_swears: 1,
      notify_by_dm: true,
    });
    server.say('you bastaxrd');
    await server.entries(1);
    expect(server.member().timeoutUntil).toBeNull();
    const post = await logged(server, 'Deleted');
    expect(textOf(await server.click(post, 'Confirm', 'helper'))).toContain('brings a timeout of 5 minutes');
    await expect.poll(() => server.member().timeoutUntil).not.toBeNull();
    await expect.poll(said(server, 'general')).toContain('a moderator confirmed that your message broke');
    await expect
      .poll(() => server.posts('dm', 'member').map(textOf).join())
      .toMatch(/This is strike 1.\nYou are timed out/);
    expect(textOf(await logged(server, 'Timed out'))).toContain('**Confirmed** by helper');
    expect(labelsOf(await logged(server, 'Timed out'))).toEqual(['Pardon', 'Pardon and allow']);
  });

  it('says that it may be a mistake when it is censored too', async () => {
    const server = await newServer();
    server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
    const { responses } = (await server.config()).settings;
    await server.set({ responses: { ...responses, strong: { message: 'censor', strikes: 1 } } });
    server.say('you bastaxrd');
    expect(stepsOf((await server.entries(1))[0])).toMatchObject({ repost: 'done', notice: 'done' });
    expect(said(server, 'general')()).toContain('was censored by the word filter. This may be a mistake');
  });

  it('is all that a slow spelling comes to, while quick chat is left alone', async () => {
    const server = await newServer();
    const split = (parts) => server.sendSplit({ author: 'member', parts }).ids;
    const innocent = split([
      's',
      'hit enter too soon',
      'got 1 kill',
      'yourself?',
      'a message that is long enough to end the run',
    ]);
    split([...'ass']);
    await afterSpelling(server);
    expect(await server.entries(1)).toMatchObject([
      { context: 'split', confidence: 'doubtful', strike_count: 0 },
    ]);
    expect(innocent.filter(server.isDeleted)).toEqual([]);
  });
});

describe('a second try', () => {
  it('waits for a moderator, and then its spelling can be blocked', async () => {
    const server = await newServer();
    server.say(`go away you nigger and take your ${SECRET}`);
    await server.entries(1);
    const id = server.say(`go away you knee grow and take your ${SECRET}`);
    const post = await logged(server, 'Second try');
    expect([server.isDeleted(id), await server.strikes()]).toEqual([false, 1]);
    expect(textOf(post) + (await stack().everythingKept())).not.toContain('knee');

    const answer = await server.click(post, 'Confirm');
    expect((await server.entries(2))[1]).toMatchObject({
      context: 'retry',
      severity: 'severe',
      strike_count: 2,
    });
    expect(server.isDeleted(id)).toBe(true);
    await server.click(answer, 'Block “knee grow”');
    expect(await server.config()).toMatchObject({ word_severities: { 'knee grow': 'severe' } });
    const ids = [server.say('my knee hurts'), server.say('what a knee grow')];
    await server.entries(3);
    expect(ids.map(server.isDeleted)).toEqual([false, true]);
  });

  it("is not plain swearing, a mended typo or another member's text", async () => {
    const server = await newServer();
    for (const text of ['what the fuck is this', 'you retart, come back', 'go away you faggot'])
      server.say(text);
    await server.entries(3);
    for (const text of ['what the heck is this', 'you restart, come back']) server.say(text);
    server.say('go away you baguette', { author: 'trusted' });
    await afterSpelling(server);
    expect(await items(server)).toEqual([]);
  });

  it('offers no everyday word to block', async () => {
    const server = await newServer();
    server.say('shut up now faggot');
    await server.entries(1);
    server.say('shut up now you');
    expect((await server.click(await logged(server, 'Second try'), 'Confirm')).components).toEqual([]);
  });
});

describe('a report', () => {
  it('is one item that names no reporter, and is confirmed at a severity', async () => {
    const responses = { mild: { message: 'keep', strikes: 0 }, strong: { message: 'delete', strikes: 1 } };
    const server = await newServer({
      responses: { ...responses, severe: { message: 'delete', strikes: 3 } },
    });
    const id = server.say(`nobody likes you, ${SECRET}`);
    const answer = await report(id, 'trusted');
    expect([answer.flags & 64, textOf(answer)]).toEqual([64, expect.stringContaining('Reported')]);
    await report(id, 'helper');
    await expect.poll(said(server, 'log')).toContain('2 members reported it');
    expect([server.isDeleted(id), server.posts('log').length]).toEqual([false, 1]);

    await server.click(await logged(server, 'Report'), 'As severe');
    expect(await server.entries(1)).toMatchObject([
      { context: 'report', strikes_added: 3, action_taken: 'delete' },
    ]);
    expect(said(server, 'general')()).toContain('your message was removed by a moderator (strike 3).');
    await expect.poll(async () => labelsOf(await logged(server, 'Report'))).toEqual([]);
    const shown = said(server, 'log')() + said(server, 'general')();
    for (const secret of [SECRET, 'trusted', server.idOf({ person: 'trusted' })])
      expect(shown).not.toContain(secret);
  });

  it('is not decided by its subject, by a member, or against someone higher', async () => {
    const server = await newServer();
    await report(server.say('hello', { author: 'moderator' }), 'member');
    const post = await logged(server, 'Report');
    expect(textOf(await server.click(post, 'Dismiss', 'moderator'))).toContain('your own case');
    expect(textOf(await server.click(post, 'Confirm', 'helper'))).toContain('highest role is below yours');
    expect(textOf(await server.click(post, 'Dismiss', 'member', true))).toContain('You need');
    expect(await items(server)).toHaveLength(1);
  });

  it('reaches a censored repost, but not a notice', async () => {
    const server = await newServer();
    server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
    const { responses } = (await server.config()).settings;
    await server.set({ responses: { ...responses, strong: { message: 'censor', strikes: 1 } } });
    server.say('fuck, nobody likes you');
    await server.entries(1);
    const [repost, notice] = server.messages({ channel: 'general', viewer: 'trusted' }).slice(-2);
    expect(textOf(await report(notice.id, 'trusted'))).toContain('cannot be reported');
    await report(repost.id, 'trusted');
    expect(await items(server)).toMatchObject([{ kind: 'report', severity: null }]);
  });

  it("gives no strike for what a member's app says, which the app can rewrite", async () => {
    const server = await newServer();
    const { id } = server.sendAppReply({ author: 'member', content: 'hello' });
    await report(id, 'trusted');
    stack().sandbox.editMessage({ messageId: id, content: 'nobody likes you' });
    await server.click(await logged(server, 'Report'), 'Confirm');
    await server.entries(1);
    expect([server.isDeleted(id), await server.strikes()]).toEqual([true, 0]);
  });

  it('gives no strike for a forward', async () => {
    const server = await newServer();
    const id = server.say('', { forward: { content: 'you are awful' } });
    await report(id, 'trusted');
    await server.click(await logged(server, 'Report'), 'Confirm');
    await server.entries(1);
    expect([server.isDeleted(id), await server.strikes()]).toEqual([true, 0]);
  });
});

describe('"Check with Bleep"', () => {
  it('removes and strikes once, and closes a report of the message', async () => {
    const server = await newServer();
    const id = server.say('nobody likes you');
    await report(id, 'trusted');
    const answer = await check(id, 'helper');
    await server.click(answer, 'Remove and strike', 'helper');
    await server.entries(1);
    expect(textOf(await server.click(answer, 'Remove and strike', 'helper'))).toContain('has gone');
    expect([server.isDeleted(id), await server.strikes(), await items(server)]).toEqual([true, 1, []]);
  });

  it('stores a phrase', async () => {
    const server = await newServer();
    await server.click(await check(server.say('hello'), 'moderator'), 'Block a word');
    await stack().sandbox.submitModal({ author: 'moderator', fields: { value: 'knee grow' } });
    expect((await server.config()).custom_words).toEqual(['knee grow']);
  });
});

describe('/warnings', () => {
  it('lets a member appeal without a direct message, and shows how it ended', async () => {
    const server = await newServer();
    for (const text of [SWEAR, 'oh shit']) server.say(text);
    const [older] = await server.entries(2);
    const own = await server.run('warnings', {}, 'member');
    expect(labelsOf(own)).toEqual(['Appeal 1', 'Appeal 2', 'Ask to delete my data']);
    expect(textOf(await server.click(own, 'Appeal 2', 'member'))).toContain('Appeal sent');
    const [item] = await items(server);
    expect(item).toMatchObject({ kind: 'appeal', entry: { id: older.id } });
    await stack().core.review.decide(server.id, item.id, { verdict: 'confirm' }, ADMIN);
    const after = await server.run('warnings', {}, 'member');
    expect(textOf(after)).toMatch(/2\. .*fuck.*1 strike.*appeal declined/);
    expect(labelsOf(await server.run('warnings', { user: 'member' }))).toEqual([]);
  });

  it.each([
    ['Erase', 0, 'has deleted what it held about you'],
    ['Keep the data', 1, 'turned down your request'],
  ])('asks for erasure, which a manager answers with %s', async (button, strikes, told) => {
    const server = await newServer();
    server.say(SWEAR);
    await server.entries(1);
    const ask = async () =>
      textOf(
        await server.click(await server.run('warnings', {}, 'member'), 'Ask to delete my data', 'member'),
      );
    expect([await ask(), await ask()]).toEqual([
      expect.stringContaining('Request sent'),
      expect.stringContaining('Request waiting'),
    ]);
    const post = await logged(server, 'Erasure request');
    expect(textOf(await server.click(post, button, 'helper'))).toContain(
      'You need the Manage Server permission',
    );
    expect(textOf(await server.click(post, button))).toContain('They have been told.');
    expect([await server.strikes(), textOf(server.posts('dm', 'member').at(-1))]).toEqual([
      strikes,
      expect.stringContaining(told),
    ]);
    await expect.poll(async () => labelsOf(await logged(server, 'Erasure request'))).toEqual([]);
    expect(textOf(await logged(server, 'Erasure request')).includes(server.idOf({ person: 'member' }))).toBe(
      strikes > 0,
    );
  });
});
