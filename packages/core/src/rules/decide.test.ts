import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../shared';
import { runAtOnce } from '../support/slices';
import { rulesWith } from '../testing/rules';
import { decide } from './decide';

const SLUR = 'faggot';
const responses = (given) => ({ responses: { ...DEFAULT_SETTINGS.responses, ...given } });
const every = (message, strikes = 1) =>
  responses({ mild: { message, strikes }, strong: { message, strikes }, severe: { message, strikes } });

async function decideOn(text, { lists, settings, roleIds = [], ...subject } = {}) {
  return runAtOnce(
    decide(await rulesWith(lists, settings), {
      kind: 'message',
      channelIds: ['thread', 'channel', 'category'],
      speaker: { isOwner: false, permissions: 0n, roleIds },
      blamed: true,
      parts: [{ context: 'message', text }],
      ...subject,
    }),
  );
}

describe('levels', () => {
  test.each([
    [{}, {}, 'strong', undefined],
    [{ category: 'severe' }, {}, 'severe', 'category'],
    [{ category: 'severe', channel: 'mild' }, {}, 'mild', 'channel'],
    [{ channel: 'mild', thread: 'strong' }, {}, 'strong', 'thread'],
    [{ elsewhere: 'mild' }, { other: 'severe' }, 'strong', undefined],
    [{ channel: 'mild' }, { a: 'strong', b: 'severe' }, 'severe', 'b'],
    [{ channel: 'severe' }, { a: 'mild', b: 'strong' }, 'severe', 'channel'],
    [{}, { a: 'mild' }, 'strong', undefined],
  ])('%j and %j give %s', async (channel_levels, role_levels, severity, id) => {
    const given = { settings: { channel_levels, role_levels }, roleIds: ['a', 'b'] };
    const decisions = await Promise.all(['damn', 'shit', SLUR].map((text) => decideOn(text, given)));
    expect([decisions[0].level.severity, decisions[0].level.id]).toEqual([severity, id]);
    expect(decisions.find(({ decision }) => decision).decision.severity).toBe(severity);
  });

  test('a role can turn the filter off, and an exemption outranks a level', async () => {
    const off = await decideOn(SLUR, { settings: { role_levels: { a: 'off' } }, roleIds: ['a'] });
    expect([off.exemption, off.decision]).toEqual([{ kind: 'role_level', id: 'a' }, undefined]);
    const given = {
      lists: { bypass_channels: ['category'] },
      settings: { channel_levels: { channel: 'mild' } },
    };
    expect((await decideOn(SLUR, given)).exemption).toEqual({ kind: 'channel', id: 'category' });
  });

  test.each([
    [undefined, 'severe', 'strong'],
    ['mild', 'mild', 'mild'],
    ['mild', 'strong', undefined],
    ['strong', 'severe', undefined],
    ['severe', 'severe', 'severe'],
  ])('an entry graded %s, at the level %s, counts as %s', async (grade, strictness, expected) => {
    const graded = (entry) => (grade ? { [entry]: grade } : {});
    for (const lists of [
      { custom_words: ['constructor'], word_severities: graded('constructor') },
      { patterns: ['con.*tor'], pattern_severities: graded('con.*tor') },
    ]) {
      expect((await decideOn('a constructor', { lists, settings: { strictness } })).decision?.severity).toBe(
        expected,
      );
    }
  });
});

describe('responses', () => {
  const settings = {
    strictness: 'mild',
    ...responses({
      mild: { message: 'censor', strikes: 0 },
      strong: { message: 'keep', strikes: 2 },
      severe: { message: 'delete', strikes: 50 },
    }),
  };

  test.each([
    ['damn', 'repost', 0],
    ['damn this shit', 'keep', 2],
    [`damn this shit, ${SLUR}, damn`, 'delete', 50],
  ])('the most severe match of "%s" decides', async (text, remedy, strikes) => {
    expect((await decideOn(text, { settings })).decision).toMatchObject({ remedy, strikes });
  });

  test("an admin's phrase does not hide a slur inside it, unless that is allowed", async () => {
    const custom_words = [`you little ${SLUR}`];
    const severityWith = async (lists) => (await decideOn(custom_words[0], { lists })).decision.severity;
    expect(await severityWith({ custom_words })).toBe('severe');
    expect(await severityWith({ custom_words, allowed_words: [SLUR] })).toBe('strong');
  });

  test.each([
    ['title', 'censor', { remedy: 'rename', strikes: 1, masked: 'oh ████' }],
    ['title', 'keep', { remedy: 'keep', strikes: 1 }],
    ['nickname', 'censor', { remedy: 'rename', strikes: 0 }],
    ['nickname', 'keep', { remedy: 'keep', strikes: 0 }],
    ['blocked', 'censor', { remedy: 'block', strikes: 1, finding: { context: 'automod' } }],
  ])('a %s under %s', async (kind, message, expected) => {
    expect((await decideOn('oh shit', { kind, settings: every(message) })).decision).toMatchObject(expected);
  });

  test('log-only mode does nothing, and an app earns no strike and no repost', async () => {
    const logged = await decideOn('shit', { settings: { ...every('censor'), log_only: true } });
    expect(logged.decision).toMatchObject({ remedy: null, strikes: 0, blamed: false });
    const { decision } = await decideOn('shit', { settings: every('censor'), blamed: false });
    expect([decision.strikes, decision.masked, decision.notReposted]).toEqual([
      0,
      undefined,
      { code: 'not_own_message' },
    ]);
  });
});

describe('masking', () => {
  test.each([
    ['what the f.u.c.k, **shit** 😀', {}, 'what the ███████, **████** 😀'],
    ['<@1200000000000001488> 𝐟𝐮𝐜𝐤', {}, '<@1200000000000001488> ████'],
    ['zorp, zorrp and shit', { patterns: ['zor+p'] }, '████, █████ and ████'],
    ['shit happens, shit', { allowed_words: ['shit happens'] }, 'shit happens, ████'],
    ['shit', { patterns: ['█{3}'] }, undefined],
  ])('%s', async (text, lists, masked) => {
    expect((await decideOn(text, { lists, settings: every('censor') })).decision.masked).toBe(masked);
  });
});

test('an excerpt is off by default, and holds whole words around the worst match', async () => {
  const text = `shit ${'before '.repeat(30)}\n${SLUR} ${'😀after '.repeat(30)}`;
  expect((await decideOn(text)).decision.excerpt).toBeUndefined();
  const { excerpt } = (await decideOn(text, { settings: { log_excerpt: true } })).decision;
  expect(excerpt).toMatch(new RegExp(`^…(before )+${SLUR}( 😀after)+…$`, 'u'));
  expect(excerpt.length).toBeLessThan(175);
});
