import { describe, expect, test } from 'vitest';
import { planAutoMod } from '../automod/plan';
import { diagnose } from '../guilds/diagnose';
import { permissionMask } from '../shared';
import { runAtOnce } from '../support/slices';
import { IDS, sampleLayout } from '../testing/fake-discord';
import { configWith, rulesWith } from '../testing/rules';
import { matchersAt } from './compile';
import { findExemption } from './exemption';
import { explain } from './explain';
import { inspect } from './inspect';

const GUILD = '1200000000000000001';
const judge = async (text, lists) =>
  runAtOnce(inspect(matchersAt(await rulesWith(lists)), [{ context: 'message', text }]))?.finding;

describe('judging', () => {
  test('a finding holds the blocked words, and no other text', async () => {
    expect(await judge('you f.u.c.k')).toEqual({
      words: ['fuck'],
      lists: [],
      spellings: [{ typed: 'f.u.c.k', word: 'fuck' }],
      confidence: 'certain',
      severity: 'strong',
      context: 'message',
      exact: false,
    });
    expect(await judge('FUCK')).toMatchObject({ exact: true });
    expect(await judge('a classic from Scunthorpe')).toBeUndefined();
  });

  test('ids are not read, but an emoji’s name is', async () => {
    const id = '1200000000000001488';
    expect(
      await judge(`<@${id}> <#${id}> <:wave:${id}> <t:1488:R>`, { custom_words: ['*1488'] }),
    ).toBeUndefined();
    expect(await judge(`hi <a:fuck:${id}>`)).toMatchObject({ words: ['fuck'], context: 'emoji' });
  });

  test('an explanation points at the text, and names what the allow list let through', async () => {
    const text = `<@${IDS.member}> shit happens, fuck`;
    const { matches, allowed } = runAtOnce(
      explain(await rulesWith({ allowed_words: ['shit happens'] }), text),
    );
    expect([matches, allowed].map((list) => list.map(({ start, end }) => text.slice(start, end)))).toEqual([
      ['fuck'],
      ['shit'],
    ]);
  });

  test.each([
    [{}, [IDS.general], undefined],
    [{ isOwner: true }, [], 'owner'],
    [{ permissions: permissionMask(['ManageMessages']) }, [], 'permission'],
    [{ permissions: permissionMask(['KickMembers']) }, [], undefined],
    [{ roleIds: [IDS.trusted] }, [], 'role'],
    [{}, ['thread', IDS.general, IDS.category], 'channel'],
  ])('exemption %#', (speaker, channels, kind) => {
    const rules = configWith({ bypass_roles: [IDS.trusted], bypass_channels: [IDS.category] });
    expect(
      findExemption(rules, { isOwner: false, permissions: 0n, roleIds: [], ...speaker }, channels)?.kind,
    ).toBe(kind);
  });
});

describe('the AutoMod plan', () => {
  const plan = async (lists, settings) =>
    planAutoMod(GUILD, await rulesWith(lists, settings), sampleLayout(GUILD));
  const many = (count, prefix) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);

  test('holds the guild’s words first, not the allowed ones, and a category’s channels', async () => {
    const { keywords, ...rest } = await plan({
      custom_words: ['scam*'],
      allowed_words: ['shit'],
      bypass_channels: [IDS.category],
      bypass_roles: [IDS.trusted],
    });
    expect(keywords[0]).toBe('scam*');
    expect(keywords).toContain('fuck');
    expect(keywords).not.toContain('shit');
    expect(rest).toMatchObject({
      allow: ['*/*', '*@*', '*-*', 'shit'],
      exemptRoles: [IDS.trusted],
      exemptChannels: [IDS.voice, IDS.general],
    });
  });

  const responding = (mild, strong, severe) =>
    Object.fromEntries(
      Object.entries({ mild, strong, severe }).map(([name, message]) => [name, { message, strikes: 1 }]),
    );
  const WORDS = ['damn', 'noob', 'fuck', 'zorblat', 'kys', 'wetback'];
  const OWN = { custom_words: ['noob', 'zorblat'], word_severities: { noob: 'mild' } };

  test.each([
    ['mild', responding('delete', 'delete', 'delete'), 'damn noob fuck zorblat wetback'],
    ['mild', responding('censor', 'delete', 'delete'), 'fuck zorblat wetback'],
    ['mild', responding('delete', 'keep', 'delete'), 'wetback'],
    ['mild', responding('delete', 'delete', 'censor'), ''],
    ['severe', responding('delete', 'delete', 'delete'), 'zorblat wetback'],
  ])('at %s, blocks only what is always deleted (%#)', async (strictness, responses, expected) => {
    const { keywords } = await plan(OWN, { strictness, responses });
    expect(WORDS.filter((word) => keywords.includes(word)).join(' ')).toBe(expected);
  });

  test('exempts looser channels and roles, by the nearest level', async () => {
    const channel_levels = { [IDS.category]: 'severe', [IDS.general]: 'mild' };
    expect(await plan({}, { channel_levels, role_levels: { [IDS.trusted]: 'severe' } })).toMatchObject({
      exemptChannels: [IDS.voice],
      exemptRoles: [IDS.trusted],
    });
  });

  test('blocks less, or nothing, rather than drop an exemption', async () => {
    const layout = sampleLayout(GUILD);
    for (const id of many(51, '')) layout.channels.push({ id, name: id, type: 0, parent_id: IDS.category });
    const planFor = async (...given) => planAutoMod(GUILD, await rulesWith(...given), layout);
    const looser = await planFor({}, { channel_levels: { [IDS.category]: 'severe' } });
    expect([WORDS.filter((word) => looser.keywords.includes(word)), looser.exemptChannels]).toEqual([
      ['wetback'],
      [],
    ]);
    expect(await planFor({ bypass_channels: [IDS.category] })).toMatchObject({
      keywords: [],
      leftOut: [expect.stringContaining('there is no rule')],
    });
  });

  test('says what did not fit, and never blocks an allowed phrase that it could not hold', async () => {
    const { keywords, allow, leftOut } = await plan(
      {
        custom_words: ['nitro', 'xy'.repeat(31), ...many(1_005, 'word')],
        allowed_words: [...many(100, 'ok'), 'real nitro'],
      },
      { built_in_list: false },
    );
    expect([keywords.length, allow.length]).toEqual([1_000, 100]);
    expect(keywords).not.toContain('nitro');
    expect(leftOut).toEqual(
      [/^1 .*60 characters/, /^1 .*allowed/, /^5 spellings/].map((text) => expect.stringMatching(text)),
    );
  });
});

describe('diagnosis', () => {
  const messages = (layout, settings) =>
    diagnose(GUILD, layout, configWith({}, settings)).map(({ message }) => message);

  test('the invite’s permissions serve every feature but AutoMod', () => {
    const settings = { action_type: 'delete_timeout_kick', scan_nicknames: true, log_channel_id: IDS.logs };
    expect(messages(sampleLayout(GUILD), settings)).toEqual([]);
    expect(messages(sampleLayout(GUILD), { automod_sync: true })).toEqual([
      expect.stringContaining('Manage Server'),
    ]);
  });

  test('overwrites apply in Discord’s order, and a role above the bot is named', () => {
    const layout = sampleLayout(GUILD);
    const manage = permissionMask(['ManageMessages']);
    const [, voice, general] = layout.channels;
    general.overwrites.push({ id: GUILD, allow: 0n, deny: manage });
    voice.overwrites.push(
      { id: IDS.botRole, allow: manage, deny: 0n },
      { id: GUILD, allow: 0n, deny: manage },
    );
    layout.roles[1].position = 5;
    expect(messages(layout, { action_type: 'delete_timeout' })).toEqual([
      'Bleep lacks Manage Messages in #general, so it cannot delete there.',
      "Members with a role above Bleep's (Trusted) cannot be punished.",
    ]);
    expect(messages(layout, { action_type: 'delete_timeout', log_only: true })).toEqual([]);
  });
});
