import { ADMIN } from '@bleep/core/testing';
import { textOf } from '@bleep/sandbox';
import { describe, expect, it } from 'vitest';
import { SECRET, shareStack } from './harness';

const { stack, newServer } = shareStack({ sandbox: { interactionDeadlineMs: 20_000 } });
const blocked = async (server) => (await server.config()).custom_words.toSorted();
const labels = ({ components }) => components.flatMap((row) => row.components.map(({ label }) => label));
const fileOf = (content, filename = 'list.txt') => ({ filename, content });

describe('typed entries', () => {
  it('are split at commas alone, and at spaces only where there is no comma', async () => {
    const server = await newServer();
    expect(await server.ask('addword', { words: 'free nitro, steam gift' })).toContain('Read as 2 phrases.');
    const answer = await server.run('addword', { words: 'zorblat quux' });
    expect(textOf(answer)).toContain('Read as 2 separate words');
    expect(await blocked(server)).toEqual(['free nitro', 'quux', 'steam gift', 'zorblat']);
    await server.click(answer, 'Read as one phrase');
    expect(await blocked(server)).toEqual(['free nitro', 'steam gift', 'zorblat quux']);
  });

  it('are allowed as a phrase, unless the admin splits it', async () => {
    const server = await newServer();
    const answer = await server.run('allowword', { words: 'shit happens' });
    expect(textOf(answer)).toContain('Read as one phrase.');
    expect(await server.ask('testswear', { message: 'oh shit' })).toContain('BLOCKED');
    await server.click(answer, 'Read as separate words');
    expect((await server.config()).allowed_words).toEqual(['happens', 'shit']);
  });

  it('that would block ordinary chat are stored only once the admin agrees', async () => {
    const server = await newServer();
    const question = await server.run('addword', { words: 'zorblat, the, you' });
    expect(textOf(question)).toMatch(/would block about \d\d% of ordinary messages/);
    expect(labels(question)).toEqual([
      'Add anyway',
      'Leave out the worst 2',
      'Try it on your chat',
      'Cancel',
      expect.any(String),
      expect.any(String),
    ]);
    expect(await blocked(server)).toEqual([]);
    const fewer = await server.click(question, 'Leave out “you”');
    await server.click(await server.click(fewer, 'Leave out “the”'), 'Add');
    expect(await blocked(server)).toEqual(['zorblat']);
  });
});

describe('a file', () => {
  it('is previewed, imported, obeyed and undone', async () => {
    const server = await newServer();
    const file = fileOf(`word,level\nson of a blorp,1\n${'x'.repeat(101)},2\nzorblat,3`, 'export.dat');
    const question = await server.run('importwords', { file });
    expect(textOf(question)).toMatch(/Read as a table: 2 words\.\nSkipped\. Line 3/);
    expect(await blocked(server)).toEqual([]);
    const done = await server.click(question, 'Import');
    server.say('you son of a bl0rp');
    expect(await server.entries(1)).toMatchObject([{ blocked_words: ['son of a blorp'] }]);
    await server.click(done, 'Undo');
    expect(await blocked(server)).toEqual([]);
  });

  it('of settings shows what its words would block, and can do without the worst', async () => {
    const server = await newServer();
    const config = JSON.stringify({ format: 'bleep-config', version: 1, custom_words: ['the', 'zorblat'] });
    const question = await server.run('importconfig', { file: fileOf(config) });
    expect(labels(question)).toContain('Import anyway');
    await server.click(await server.click(question, 'Leave out “the”'), 'Import');
    expect(await blocked(server)).toEqual(['zorblat']);
  });
});

it('warns moderators of a harmful list, and repairs it only when a manager asks', async () => {
  const server = await newServer();
  await stack().core.config.addWords(server.id, 'blocked', ['a', 'to', 'of', 'zorblat'], ADMIN);
  expect(await server.ask('debugperms', {}, 'member')).not.toContain('ordinary messages');
  expect((await server.run('debugperms', {}, 'helper')).components).toEqual([]);
  const report = await server.run('debugperms');
  expect(textOf(report)).toMatch(/lists block about \d\d% of ordinary messages/);
  expect(await blocked(server)).toHaveLength(4);
  const repaired = await server.click(report, 'Repair: remove 3 entries');
  expect(await blocked(server)).toEqual(['zorblat']);
  expect(await server.ask('debugperms')).not.toContain('ordinary messages');
  await server.click(repaired, 'Undo');
  expect(await blocked(server)).toHaveLength(4);
});

describe('a pattern', () => {
  it('deletes a message, is logged in place of the text, and yields to the allow list', async () => {
    const server = await newServer();
    const pattern = String.raw`discord\.gg/\w+`;
    await server.run('addpattern', { pattern });
    await server.run('allowword', { words: 'discord.gg/ours' });
    const [kept, deleted] = [server.say('discord.gg/ours'), server.say(`join Discord.GG/${SECRET}`)];
    expect(await server.entries(1)).toMatchObject([{ blocked_words: [pattern], exact: false }]);
    expect([server.isDeleted(kept), server.isDeleted(deleted)]).toEqual([false, true]);
    expect(await server.ask('testswear', { message: 'discord.gg/x' })).toContain('matched the pattern');
    expect(await server.ask('listwords', { list: 'patterns' })).toContain('Patterns (1)');
    expect(await server.ask('addpattern', { pattern: 'a(b' })).toContain('at character 2');
  });

  it('as long as can be fits the log channel in a raid, and is removed by its suggestion', async () => {
    const server = await newServer();
    await server.run('addpattern', { pattern: `zorp|${String.raw`\*`.repeat(247)}` });
    for (let n = 0; n < 12; n++) server.say('zorp');
    const entries = await server.entries(12);
    expect(entries.filter(({ log_message }) => !log_message)).toEqual([]);
    const asked = {
      author: 'moderator',
      name: 'removepattern',
      focused: 'pattern',
      options: { pattern: 'ZO' },
    };
    const [{ value }] = await server.autocomplete(asked);
    await server.run('removepattern', { pattern: value });
    expect((await server.config()).patterns).toEqual([]);
  });

  it('reaches thread titles and nicknames', async () => {
    const server = await newServer({ scan_nicknames: true });
    await server.run('addpattern', { pattern: 'z+orp' });
    server.createThread({ author: 'trusted', channel: 'general', name: `zzorp ${SECRET}` });
    server.editMember({ person: 'member', nick: 'Mr Zorp' });
    server.say('hello');
    const entries = await server.entries(2);
    expect(entries.map(({ context, action_taken }) => [context, action_taken]).toSorted()).toEqual([
      ['nickname', 'rename'],
      ['thread_title', 'rename'],
    ]);
  });
});

describe('/importautomod', () => {
  it('offers the link that grants Manage Server, and makes no call that Discord would refuse', async () => {
    const server = await newServer();
    expect(await server.ask('importautomod')).toMatch(/Grant Manage Server.*oauth2\/authorize/);
    expect(server.calls('GET', `${server.id}/auto-moderation`)).toEqual([]);
  });

  it("makes a list of each of the admin's rules, with its exemptions, but not of our own or one that is off", async () => {
    const server = await newServer();
    server.editRole({ role: 'Bleep', grant: ['ManageGuild'] });
    server.createChannel({ name: 'memes' });
    await server.set({ automod_sync: true });
    await expect.poll(() => server.guild().autoModRules.length).toBe(1);
    const lists = {
      keywords: ['zorp*', 'free nitro'],
      patterns: ['bl+orp'],
      allow: ['zorpal', 'shit', '*uck*'],
    };
    server.createAutoModRule({ name: 'Mine', ...lists, exemptChannels: ['memes'], exemptRoles: ['Trusted'] });
    server.createAutoModRule({ name: 'mine', keywords: ['wibble'] });
    server.createAutoModRule({ name: 'Retired', keywords: ['quux'], enabled: false });
    const theirs = () => structuredClone(server.guild().autoModRules.slice(1));
    const before = theirs();
    expect(server.sendMessage({ author: 'member', content: 'BLLLORP' }).blocked).toBeDefined();

    const question = await server.run('importautomod');
    expect(textOf(question)).toContain(
      '"Mine" becomes a list that applies everywhere, except in #memes and for @Trusted',
    );
    expect(textOf(question)).toContain('turned off in AutoMod: "Retired"');
    await server.click(question, 'Import');
    expect(await server.config()).toMatchObject({
      custom_words: [],
      allowed_words: [],
      lists: [
        {
          name: 'Mine',
          custom_words: ['free nitro', 'zorp*'],
          patterns: ['bl+orp'],
          allowed_words: ['*uck*', 'shit', 'zorpal'],
        },
        { name: 'mine 2', custom_words: ['wibble'], except_roles: [] },
      ],
      bypass_channels: [],
      bypass_roles: [],
    });
    expect((await server.config()).settings.role_levels).toEqual({});
    expect(theirs()).toEqual(before);
    expect(await server.ask('importautomod')).toContain('Nothing new to import');

    for (const { id } of server.guild().autoModRules.slice(1)) server.deleteAutoModRule({ rule: id });
    await server.set({ automod_sync: false });
    await expect.poll(() => server.guild().autoModRules).toEqual([]);
    const said = [
      server.say('zorping', { author: 'trusted' }),
      server.say('zorping', { channel: 'memes' }),
      server.say('zorping'),
      server.say('oh shit', { author: 'trusted' }),
    ];
    await server.entries(2);
    expect(said.map(server.isDeleted)).toEqual([false, false, true, true]);
  });
});
