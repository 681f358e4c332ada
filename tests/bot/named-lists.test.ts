import { textOf } from '@bleep/sandbox';
import { expect, it } from 'vitest';
import { SECRET, shareStack } from './harness';

const { stack, newServer } = shareStack({ sandbox: { interactionDeadlineMs: 20_000 } });

async function withSpoilers(settings) {
  const server = await newServer(settings);
  server.createChannel({ name: 'films', type: 'category' });
  server.createChannel({ name: 'spoilers', parent: 'films' });
  await server.run('lists create', { name: 'Spoilers', not_in: 'films' });
  await server.run('addword', { words: 'zorblat', list: 'spoilers' });
  return server;
}

it('spares its own category, channels and threads, where a slur is still removed, and is named in the log', async () => {
  const server = await withSpoilers();
  const thread = server.createThread({ author: 'member', channel: 'spoilers', name: 'zorblat dies' }).id;
  const spared = ['spoilers', thread].map((channel) => server.say('zorblat dies', { channel }));
  const removed = [
    server.say(`${SECRET} zorblat`),
    server.say('zorblat you faggot', { channel: 'spoilers' }),
  ];
  const entries = await server.entries(2);
  expect(entries.map(({ blocked_words, lists }) => [blocked_words, lists])).toEqual([
    [['zorblat'], ['Spoilers']],
    [['faggot'], []],
  ]);
  expect([...spared, ...removed].map(server.isDeleted)).toEqual([false, false, true, true]);
  expect(server.posts('log').map(textOf).join()).toMatch(/List\W+Spoilers/);
  expect(await server.ask('testswear', { message: 'zorblat', user: 'member' })).toContain(
    'in the list “Spoilers”',
  );
  expect(await server.ask('testswear', { message: 'zorblat', channel: 'spoilers' })).toContain(
    'whose scope spares it here',
  );
  expect(await server.ask('policy')).toContain(
    `Spoilers applies everywhere, except in <#${server.idOf({ channel: 'films' })}>`,
  );
});

it('is not masked in a repost where it does not apply', async () => {
  const censor = { message: 'censor', strikes: 0 };
  const server = await withSpoilers({ responses: { mild: censor, strong: censor, severe: censor } });
  for (const [channel, masked] of [
    ['spoilers', 'zorblat ████'],
    ['general', '███████ ████'],
  ])
    expect(await server.ask('testswear', { message: 'zorblat shit', user: 'member', channel })).toContain(
      `Reposted as: ${masked}`,
    );
});

it('is managed in chat', async () => {
  const server = await withSpoilers();
  await server.run('lists scope', { list: 'spoilers', not_for: 'Trusted', only_in: 'general' });
  await server.run('lists scope', { list: 'spoilers', not_in: 'films', remove: true });
  await server.run('lists rename', { list: 'spoilers', name: 'film: patterns' });
  const list = 'film: patterns';
  await server.run('addpattern', { pattern: 'bl+orp', list });
  await server.run('allowword', { words: 'zorblat pie', list });
  expect(await server.ask('lists show')).toMatch(
    /only in <#\d+>, except for <@&\d+>. It holds 1 word, 1 pattern and 1 allowed word/,
  );
  expect(await server.ask('listwords', { list }, 'member')).toContain('zorblat');
  expect(await server.ask('listwords', { list: `${list}: patterns` })).toContain('bl+orp');
  expect(await server.ask('listwords', { list: `${list}: patterns` }, 'member')).toContain(
    'You need Manage Messages',
  );
  expect(await server.ask('addword', { words: 'quux', list: 'typo' })).toContain('no list named "typo"');

  const suggest = async (name, focused, options) =>
    (await server.autocomplete({ author: 'moderator', name, focused, options })).map(({ value }) => value);
  expect(await suggest('lists delete', 'list', { list: 'FI' })).toEqual([list]);
  expect(await suggest('removeword', 'words', { words: 'z', list })).toEqual(['zorblat']);
  expect(await suggest('clearwords', 'list', { list: 'allowed' })).toEqual([
    'main: allowed words',
    `${list}: allowed words`,
  ]);

  await server.click(await server.run('clearwords', { list: `${list}: allowed words` }), 'Clear all');
  const deleted = await server.run('lists delete', { list });
  expect((await server.config()).lists).toEqual([]);
  await server.click(deleted, 'Undo');
  expect(await server.config()).toMatchObject({
    custom_words: [],
    lists: [{ patterns: ['bl+orp'], allowed_words: [] }],
  });
});

it('pages through a long list with a long name', async () => {
  const server = await newServer();
  const list = 'ж'.repeat(80);
  await server.run('lists create', { name: list });
  await server.run('addword', { words: Array.from({ length: 150 }, (_, n) => `zorp${n}`).join(), list });
  expect(textOf(await server.click(await server.run('listwords', { list }), 'Next'))).toContain(
    'Page 2 of 2',
  );
});

it("keeps a list's pattern from the member whom it caught", async () => {
  const server = await withSpoilers();
  await server.run('addpattern', { pattern: 'bl+orp', list: 'spoilers' });
  server.say('bllorp');
  await server.entries(1);
  for (const command of ['warnings', 'stats'])
    expect(await server.ask(command, {}, 'member')).not.toContain('bl+orp');
});

it('an import obeys the policy: "damn" is censored, and swearing passes in an 18+ channel', async () => {
  const one = { message: 'delete', strikes: 1 };
  const server = await newServer({
    strictness: 'mild',
    responses: { mild: { message: 'censor', strikes: 0 }, strong: one, severe: one },
  });
  server.createChannel({ name: 'adults' });
  await server.run('channellevel', { channel: 'adults', level: 'severe' });
  const question = await server.run('importwords', {
    file: { filename: 'public.txt', content: 'damn\nfuck\nzorblat' },
  });
  expect(textOf(question)).toContain("The server's level, Strict, filters all of them.");
  await server.click(question, 'Import');
  const test = (message, channel) => server.ask('testswear', { message, channel, user: 'member' });
  expect(await test('damn', 'general')).toMatch(/CENSORED.*earns no strike/s);
  expect(await test('fuck zorblat', 'adults')).toContain('ALLOWED');
  expect(await test('kill yourself', 'adults')).toContain('BLOCKED');
});

it('a grade replaces the built-in one, and the policy offers to grade what has none', async () => {
  const server = await newServer();
  await server.run('addword', { words: 'kys', severity: 'mild' });
  expect(await server.ask('testswear', { message: 'kys', user: 'member' })).toContain('ALLOWED');
  await server.run('addword', { words: 'damn' });
  const policy = await server.run('policy');
  expect(textOf(policy)).toContain('1 entry of yours has no severity');
  await server.click(policy, 'Grade them as an import would');
  expect((await stack().core.config.get(server.id)).word_severities).toEqual({ damn: 'mild', kys: 'mild' });
});

it('warns of a bar inside a class', async () => {
  expect(await (await newServer()).ask('addpattern', { pattern: 'z[o|0]rp' })).toContain(
    'does not mean "or"',
  );
});

it('reads word boundaries as AutoMod does', async () => {
  const [ours, theirs] = [await newServer(), await newServer()];
  const patterns = [String.raw`\bжаба\b`, String.raw`\blan\b`];
  for (const pattern of patterns) await ours.run('addpattern', { pattern });
  theirs.createAutoModRule({ name: 'Mine', patterns });
  for (const [content, blocked] of [
    ['ты жаба', true],
    ['жабами', false],
    ['bağlan', false],
    ['ğ lan', true],
  ]) {
    expect((await stack().core.rules.explain(ours.id, content)).would_block).toBe(blocked);
    expect(Boolean(theirs.sendMessage({ author: 'member', content }).blocked)).toBe(blocked);
  }
});
