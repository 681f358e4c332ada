import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_SETTINGS, TEXT_FILE } from '@bleep/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { afterSpelling, SWEAR, shareStack, stepsOf } from './harness';

const { stack, newServer } = shareStack();
const strong = (message) => ({
  responses: { ...DEFAULT_SETTINGS.responses, strong: { message, strikes: 1 } },
});
const allDeleted = (server, ids) => expect.poll(() => ids.map(server.isDeleted)).toEqual(ids.map(() => true));

describe('a word that is split over messages', () => {
  const split = (server, parts, rest) => server.sendSplit({ author: 'member', parts, ...rest }).ids;

  it.for([
    [
      ['ok', 'b', 'i', 't', 'c', 'h', 'the pen', 'is', 'mine'],
      [1, 2, 3, 4, 5],
    ],
    [
      ['hi', 'fu', 'ck', 'and then a message that is too long to be held'],
      [1, 2],
    ],
    [
      ['kill', 'yourself'],
      [0, 1],
    ],
  ])('%j loses its parts alone, for one strike', async ([parts, gone]) => {
    const server = await newServer();
    const ids = split(server, parts);
    await server.entries(1);
    stack().sandbox.repeatEvent({ messageId: ids[gone.at(-1)] });
    await afterSpelling(server);
    expect(await server.entries(1)).toMatchObject([
      { context: 'split', action_taken: 'delete', strike_count: 1 },
    ]);
    expect(ids.flatMap((id, index) => (server.isDeleted(id) ? [index] : []))).toEqual(gone);
  });

  it('stays when it is innocent, is spread over members or channels, or is an exempt member’s', async () => {
    const server = await newServer();
    await server.run('addpattern', { pattern: '^one two$' });
    for (const parts of [['the pen', 'is', 'mine'], [...'asset'], [...'scunthorpe'], ['one', 'two']]) {
      split(server, [...parts, 'a message that is long enough to end the run']);
    }
    split(server, [...'bitch'], { author: 'moderator' });
    for (const [content, rest] of [['fu'], ['ck', { author: 'trusted' }], ['ck', { channel: 'log' }]])
      server.say(content, rest);
    server.say('a', { author: 'trusted', channel: 'log' });
    stack().sandbox.repeatEvent({ messageId: server.say('s', { author: 'trusted', channel: 'log' }) });
    await afterSpelling(server);
    await server.entries(0);
  });

  it('stays when the first letter of an innocent word takes longest to judge', async () => {
    const server = await newServer();
    const { rules } = stack().core;
    const { decide } = rules;
    const spy = vi.spyOn(rules, 'decide').mockImplementation(async (compiled, subject) => {
      if (subject.kind === 'message' && subject.parts[0].text === 's') await sleep(100);
      return decide(compiled, subject);
    });
    onTestFinished(() => spy.mockRestore());
    const ids = split(server, [...'scunthorpe', 'a message that is long enough to end the run']);
    await afterSpelling(server);
    expect(ids.filter(server.isDeleted)).toEqual([]);
  });

  it('is found between other people’s messages, and when an edit completes it', async () => {
    const server = await newServer();
    const ids = [...'birch'].map((letter) => {
      server.say('what?', { author: 'trusted' });
      return server.say(letter);
    });
    await afterSpelling(server);
    stack().sandbox.editMessage({ messageId: ids[2], content: 't' });
    await allDeleted(server, ids);
    expect(await server.strikes()).toBe(1);
  });
});

describe('an app on a member’s own account', () => {
  it('earns the member a strike, live and after downtime, and is never reposted as theirs', async () => {
    const server = await newServer(strong('censor'));
    server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
    const ids = [server.sendAppReply({ author: 'member', content: SWEAR }).id];
    await server.entries(1);
    await stack().restartBot(() => ids.push(server.sendAppReply({ author: 'member', content: SWEAR }).id));
    const charged = { username: 'member', context: 'app_reply', action_taken: 'delete' };
    expect(await server.entries(2)).toMatchObject([charged, { ...charged, strike_count: 2 }]);
    await allDeleted(server, ids);
  });

  it('costs one look-up of the member in a flood', async () => {
    const server = await newServer();
    await allDeleted(
      server,
      Array.from({ length: 30 }, () => server.sendAppReply({ author: 'member', content: SWEAR }).id),
    );
    expect(server.calls('GET', `${server.id}/members/${server.idOf({ person: 'member' })}`)).toHaveLength(1);
  });

  it('is exempt with its member, and blames nobody when the server has the app', async () => {
    const server = await newServer();
    const spared = server.sendAppReply({ author: 'moderator', content: SWEAR }).id;
    for (const install of ['guild', 'both'])
      server.sendAppReply({ author: 'member', content: SWEAR, install });
    expect(await server.entries(2)).toMatchObject(Array(2).fill({ username: 'Parrot', strike_count: 0 }));
    expect([server.isDeleted(spared), await server.strikes()]).toEqual([false, 0]);
  });
});

describe('webhooks and apps', () => {
  it('lose a message whose name offends, and that name is not stored', async () => {
    const server = await newServer();
    const { id } = server.sendWebhookMessage({ name: SWEAR, content: 'hello' });
    expect(await server.entries(1)).toMatchObject([
      { context: 'webhook_name', username: 'A webhook', strike_count: 0 },
    ]);
    expect(server.isDeleted(id)).toBe(true);
  });

  it('are listed once they have posted, and exempt by their id alone', async () => {
    const server = await newServer();
    const [feed] = ['News', 'Other'].map((name) => server.createWebhook({ channel: 'general', name }).id);
    const helper = server.join({ person: 'quotebot', bot: true }).id;
    server.sendWebhookMessage({ webhook: 'News', content: 'hello' });
    server.say('hello', { author: 'quotebot' });
    const channel_id = server.idOf({ channel: 'general' });
    await expect
      .poll(() => stack().core.guilds.apps(server.id))
      .toEqual(
        expect.arrayContaining([
          { id: feed, kind: 'webhook', name: 'News', channel_id },
          { id: helper, kind: 'app', name: 'quotebot', channel_id },
        ]),
      );
    await server.set({ exempt_apps: [feed, helper, server.idOf({ person: 'member' })] });
    const ids = [
      server.sendWebhookMessage({ webhook: 'News', content: 'sh1t news' }).id,
      server.say(SWEAR, { author: 'quotebot' }),
      server.sendWebhookMessage({ webhook: 'Other', name: 'News', content: 'sh1t news' }).id,
      server.say(SWEAR),
    ];
    await server.entries(2);
    expect(ids.map(server.isDeleted)).toEqual([false, false, true, true]);
    await expect(server.set({ exempt_apps: ['News'] })).rejects.toThrow('must be an id');
  });
});

describe('a text file', () => {
  const file = (content, rest) => ({ attachments: [{ filename: 'message.txt', content, ...rest }] });
  const PROSE = 'A harmless line about the classic town of Scunthorpe.\n';

  it.for([
    ['a long paste', file(`${PROSE.repeat(1_000)}${SWEAR}\n`)],
    [
      'UTF-16 from Windows',
      file(Buffer.from(`\ufeffhello\r\n${SWEAR}\r\n`, 'utf16le').toString('base64'), { encoding: 'base64' }),
    ],
    ['the start of a file past the limit', file(`${SWEAR}\n${PROSE.repeat(40_000)}`)],
    ['another extension', file(SWEAR, { filename: 'notes.py', contentType: 'text/x-python' })],
  ])('is read: %s', async ([, message]) => {
    const server = await newServer();
    const id = server.say('', message);
    expect(await server.entries(1)).toMatchObject([
      { context: 'file', blocked_words: ['fuck'], strike_count: 1 },
    ]);
    expect(server.isDeleted(id)).toBe(true);
  });

  it('is read in a forward, and after downtime', async () => {
    const server = await newServer();
    const messageId = server.say('', { author: 'moderator', ...file(SWEAR) });
    server.say('', { forward: { messageId } });
    await server.entries(1);
    await stack().restartBot(() => server.say('', file(SWEAR)));
    expect(await server.entries(2)).toMatchObject([{ context: 'file' }, { context: 'file' }]);
  });

  it('is left out of a censored repost', async () => {
    const server = await newServer(strong('censor'));
    server.editRole({ role: 'bot', grant: ['ManageWebhooks'] });
    for (const content of ['look', SWEAR]) server.say(content, file(SWEAR));
    await server.entries(2);
    const reposts = server.messages({ viewer: 'outsider' }).filter(({ author }) => author.name === 'Member');
    expect(reposts).toMatchObject(
      Array(2).fill({ attachments: [], content: expect.stringContaining('1 attachment left out') }),
    );
  });

  it('is not read past the limit, nor from anywhere but the CDN, nor when it is no text', async () => {
    let requests = 0;
    const elsewhere = createServer((_, response) => response.end(`${++requests} ${SWEAR}`)).listen(
      0,
      '127.0.0.1',
    );
    onTestFinished(() => void elsewhere.close());
    await once(elsewhere, 'listening');
    const server = await newServer();
    server.say('', file(SWEAR, { url: `http://127.0.0.1:${elsewhere.address().port}/message.txt` }));
    server.say('', file(SWEAR, { filename: 'picture.png' }));
    server.say('', file(`${'a'.repeat(TEXT_FILE.bytes - 4)} assassin ${SWEAR}`));
    const last = server.say('', file(SWEAR));
    await server.entries(1);
    expect([server.isDeleted(last), requests]).toEqual([true, 0]);
  });
});

describe('reactions', () => {
  async function chat(settings) {
    const server = await newServer(settings);
    const messageId = server.say('a harmless message', { author: 'outsider' });
    const { sandbox } = stack();
    return {
      server,
      react: (author, emoji) => sandbox.addReactions({ author, messageId, emoji: [...emoji] }),
      unreact: (author, emoji) => sandbox.removeReaction({ author, messageId, emoji }),
      left: () => sandbox.message({ messageId }).reactions.map(({ emoji }) => emoji),
      isDeleted: () => server.isDeleted(messageId),
    };
  }

  it('that one member spelled are removed, for one strike however often they come back', async () => {
    const { server, react, left, isDeleted } = await chat();
    react('trusted', ['👍']);
    react('member', ['w', 'h', '🅾️', ':letter_r:', 'e']);
    expect(await server.entries(1)).toMatchObject([
      {
        username: 'member',
        context: 'reaction',
        action_taken: 'unreact',
        strike_count: 1,
        blocked_words: ['whore'],
      },
    ]);
    expect([left(), isDeleted()]).toEqual([['👍'], false]);
    react('member', 'bitch');
    await expect.poll(left).toEqual(['👍']);
    expect(await server.strikes()).toBe(1);
  });

  it('that several members spelled are removed without a strike', async () => {
    const { server, react, left } = await chat();
    react('trusted', 'fu');
    react('member', 'ck');
    expect(await server.entries(1)).toMatchObject([{ action_taken: 'unreact', strike_count: 0 }]);
    expect([left(), await server.strikes(), await server.strikes('trusted')]).toEqual([[], 0, 0]);
  });

  it('that spell a word once one is taken away are removed', async () => {
    const { server, react, unreact, left } = await chat();
    react('member', ['f', 'u', ':wave:', 'c', 'k']);
    await afterSpelling(server);
    expect(left()).toHaveLength(5);
    unreact('member', ':wave:');
    await expect.poll(left).toEqual([]);
  });

  it('with an offending name are removed for everyone, and charged to whoever began', async () => {
    const { server, react, left } = await chat();
    react('member', [':sh1t_post:', ':classic:']);
    react('trusted', [':sh1t_post:']);
    const [entry] = await server.entries(1);
    expect([entry.username, stepsOf(entry).unreact, left()]).toEqual(['member', 'done', [':classic:']]);
  });

  it.for([
    ['a poll', 'member', 'abcdefg'],
    ['a longer word', 'member', 'cumin'],
    ['flags', 'member', ['🇸🇭', '🇮🇹']],
    ['a moderator’s', 'moderator', 'fuck'],
  ])('stay: %s', async ([, author, emoji]) => {
    const { server, react, left } = await chat();
    react(author, emoji);
    react('trusted', emoji);
    await afterSpelling(server);
    await server.entries(0);
    expect(left()).toHaveLength([...emoji].length);
  });

  it('are only logged in log-only mode', async () => {
    const { server, react, left } = await chat({ log_only: true });
    react('member', 'fuck');
    expect(await server.entries(1)).toMatchObject([{ action_taken: 'log_only' }]);
    expect(left()).toHaveLength(4);
  });
});
