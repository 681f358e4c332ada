import { expect, test } from 'vitest';
import { runAtOnce } from '../support/slices';
import { rulesWith } from '../testing/rules';
import { matchersAt } from './compile';
import { explain } from './explain';
import { inspect } from './inspect';
import { normalisePatterns, Pattern, patternFault, patternWarning } from './patterns';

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
    lists: [],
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

function matchesOf(pattern, text) {
  const compiled = new Pattern(pattern);
  const found = [];
  if (compiled.mayMatch(text))
    runAtOnce(compiled.find(text, (start, end) => !found.push(text.slice(start, end))));
  return found;
}

test.each([
  ['\\bжаба\\b', 'ты Жаба, а не жабами', ['Жаба']],
  ['\\blan\\b', 'bağlan', []],
  ['\\blan\\b', 'bağlan 😀lan!', ['lan']],
  ['\\Blan', 'bağlan lan', ['lan']],
  ['кот\\w+', 'котики', ['котики']],
  ['a\\Wb', 'ağb a€b', ['a€b']],
  ['z[\\W_]*p', 'zжp z_…p', ['z_…p']],
  ['[^\\W\\d]{3}', '12ж ёлка', ['ёлк']],
  ['\\d{3}', '٣٤٥', ['٣٤٥']],
  ['a\\sb', 'a\u00a0b', ['a\u00a0b']],
  ['\\\\w', 'a\\w', ['\\w']],
  ['\\b\\Q\\w.ж\\E+\\b|\\bé{2}\\b', 'é\\w.жж éé ééé', ['\\w.жж', 'éé']],
  ['(?m)^\\bé(?P<rest>[[:alpha:]]\\x41)$', 'é\néba\néba!', ['éba']],
  ['\\b\\w\\b', 'é0\n0\n', ['0']],
])('%j finds in %j: %j', (pattern, text, found) => expect(matchesOf(pattern, text)).toEqual(found));

test('boundaries agree with look-around on random text', () => {
  const word = '[\\p{L}\\p{M}\\p{Nd}_]';
  const edge = `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
  const slow = { '\\b': edge, '\\B': `(?!${edge})`, '\\w': word, '\\W': `[^${word.slice(1)}` };
  const atoms = ['ж', 'a', '0', '1', '!', '.', '\\w', '\\W', '\\w+', '[aж]', '(?:a|ж!)'];
  const characters = ['ж', 'a', '0', '1', '!', '?', ' ', '\n', '𝓪', '😀'];
  let seed = 7;
  const pick = (items) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return items[seed % items.length];
  };
  for (let round = 0; round < 400; round++) {
    const pattern = [['\\b', '\\B', ''], atoms, [...atoms, '\\b', ''], ['\\b', '\\B']].map(pick).join('');
    const text = Array.from({ length: 12 }, () => pick(characters)).join('');
    const expected = text.match(
      new RegExp(
        pattern.replace(/\\[bBwW]/g, (one) => slow[one]),
        'gu',
      ),
    );
    expect(matchesOf(pattern, text), JSON.stringify([pattern, text])).toEqual([...(expected ?? [])]);
  }
});

test.each([
  ['n[i|1]ce', true],
  ['n[i\\|1]ce', false],
  ['n(i|1)ce|\\[a|b]', false],
])('%j is warned of: %j', (pattern, isWarned) =>
  expect(patternWarning(pattern)?.includes('"[i|1]"') ?? false).toBe(isWarned),
);
