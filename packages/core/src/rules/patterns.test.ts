import { expect, test } from 'vitest';
import { runAtOnce } from '../support/slices';
import { rulesWith } from '../testing/rules';
import { matchersAt } from './compile';
import { explain } from './explain';
import { inspect } from './inspect';
import { normalisePatterns, patternFault } from './patterns';

const withPatterns = (patterns, allowed_words = []) => rulesWith({ patterns, allowed_words });

test.each([
  ['ab(c(d)', 'at character 3, "(c(d)": missing closing )'],
  ['[(]a)b', 'at character 5, ")b": unexpected )'],
  ['ab[cd', 'at character 3, "[cd": missing closing ]'],
  ['ab**', 'at character 3, "**": invalid nested repetition'],
  ['ab\\', 'at character 3, "\\": trailing backslash'],
  ['ab(?=c)', 'at character 3, "(?=c)": look-ahead and look-behind are not supported'],
  ['(?<!a)b', 'at character 1, "(?<!a)b": look-ahead'],
  ['(a)\\1', 'at character 4, "\\1": back-references are not supported'],
  ['zorp|', 'matches every message'],
  ['.*', 'matches every message'],
  ['(abc){300}', 'is too complex'],
  ['a'.repeat(501), 'longer than 500 characters'],
  ['a\nb', 'line break'],
])('%j is refused', (pattern, message) => expect(patternFault(pattern)?.message).toContain(message));

test('patterns are kept as written, up to the limit', () => {
  expect(normalisePatterns(['\\S ', '\\s ', '\\S ', ' ', '^.{0,2}$'])).toEqual(['\\S ', '\\s ', '^.{0,2}$']);
  expect(() => normalisePatterns(Array.from({ length: 101 }, (_, n) => `p${n}`))).toThrow(
    'more than 100 patterns',
  );
});

test.each([
  ['z[o0]+rp', [], 'oh Z00RP', true],
  ['дур+ак', [], 'ДУРРАК', true],
  ['\\u{1F595}|\\u0334', [], 'a\u0334', true],
  ['(a+)+$', [], `${'a'.repeat(3_999)}!`, false],
  ['\\b', [], 'only empty matches', false],
  ['zor+p', ['zorp happens'], 'Zorp happens', false],
  ['zor+p', ['zorp happens'], 'zorp happens, zorp', true],
  ['(^|\\s)zorp(\\s|$)', ['zorp'], 'a zorp b', false],
  ['zorp', ['zorpal'], 'zorpal', false],
  ['free \\w+', ['free'], 'free nitro', true],
  ['discord\\.gg/\\w+', ['discord.gg/ours'], 'discord.gg/ours', false],
  ['discord\\.gg/\\w+', ['discord.gg/ours'], 'discord.gg/oursnot', true],
  ['https?://\\S+', ['*example.com*'], 'see https://example.com/a', false],
  ['https?://\\S+', ['*example.com*'], 'example.com https://example.net/a', true],
  ['\\d{10}', [], 'hi <@1200000000000000001>', false],
  ['\\d{10}', [], '<@1200000000000000001> call 0123456789', true],
  ['(<@\\d+> ?){2}', [], '<@1200000000000000001> <@1200000000000000002>', true],
])('case %#: %j allowing %j', async (pattern, allowed, text, blocked) => {
  expect(runAtOnce(explain(await withPatterns([pattern], allowed), text)).would_block).toBe(blocked);
});

test('a finding holds the pattern, never what it matched', async () => {
  const rules = await withPatterns(['secret \\w+']);
  expect(
    runAtOnce(inspect(matchersAt(rules), [{ context: 'message', text: 'a SECRET marmalade' }])).finding,
  ).toEqual({
    words: ['secret \\w+'],
    spellings: [],
    confidence: 'certain',
    severity: 'strong',
    context: 'message',
    exact: false,
  });
});

test('an explanation says where a pattern matched, and where it was allowed', async () => {
  const { matches, allowed } = runAtOnce(
    explain(await withPatterns(['zor+p'], ['zorp ok']), 'zorp ok, zorrp'),
  );
  expect([matches, allowed]).toMatchObject([
    [{ layer: 'pattern', start: 9, end: 14 }],
    [{ start: 0, end: 4 }],
  ]);
});
