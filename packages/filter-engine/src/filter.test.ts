import { afterEach, describe, expect, test, vi } from 'vitest';
import { CATEGORIES, createFilter, MAX_TEXT_LENGTH, plainSpellings } from './index';

const filter = createFilter();
const words = (options, text) =>
  createFilter(options)
    .scan(text)
    .map(({ word }) => word);

describe('scan', () => {
  test('names the entry, the span and the layer', () => {
    const swearing = { severity: 'strong', category: 'swearing', confidence: 'certain' };
    const insult = { ...swearing, category: 'insult' };
    expect(filter.scan('Fucking sh1t, bicth asshle')).toEqual([
      { word: 'fuck', start: 0, end: 7, layer: 'direct', ...swearing },
      { word: 'shit', start: 8, end: 12, layer: 'variant', ...swearing },
      { word: 'bitch', start: 14, end: 19, layer: 'transposition', ...insult },
      { word: 'asshole', start: 20, end: 26, layer: 'edit-distance', ...insult, confidence: 'doubtful' },
    ]);
  });

  test('takes a fully masked word for the likeliest entry', () => {
    expect(words({}, 'f*** yeah, s***, b****')).toEqual(['fuck', 'shit', 'bitch']);
  });

  test('reports a compound by its worst part', () => {
    expect(filter.scan('fuckingniggers')).toMatchObject([{ word: 'nigger', severity: 'severe' }]);
  });

  test('selects by severity and category', () => {
    const text = 'damn shit faggot kys';
    expect(words({ minSeverity: 'mild' }, text)).toEqual(['damn', 'shit', 'faggot', 'kys']);
    expect(words({}, text)).toEqual(['shit', 'faggot', 'kys']);
    expect(words({ minSeverity: 'severe' }, text)).toEqual(['faggot']);
    expect(words({ categories: ['harm', 'swearing'] }, text)).toEqual(['shit', 'kys']);
    expect(words({ builtIn: false }, text)).toEqual([]);
  });

  test('is not changed by later edits to the options', () => {
    const options = { words: ['zorblat'], categories: [...CATEGORIES] };
    const made = createFilter(options);
    options.words.pop();
    options.categories.length = 0;
    expect(made.scan('zorblat shit')).toHaveLength(2);
  });

  test('finds the last word of the longest text', () => {
    const text = `${'all is well. '.repeat(80_000).slice(0, MAX_TEXT_LENGTH - 5)} sh1t`;
    expect(filter.scan(text)).toMatchObject([{ start: MAX_TEXT_LENGTH - 4, end: MAX_TEXT_LENGTH }]);
  });

  test.each(['a', 'f ', 'f*', 's$', 'ass', '\ud800', 'u\u0301', 'ﬃ', 'f.u.u'])(
    'survives %j repeated',
    (piece) => {
      expect(filter.scan(`fu${piece.repeat(30_000)} bitch`).at(-1)?.word).toBe('bitch');
    },
  );
});

describe('censor', () => {
  test.each([
    [undefined, 'Oh ****, Renée 👍 ****!'],
    [{ mask: '█' }, 'Oh ████, Renée 👍 ████!'],
    [{ keepFirst: true }, 'Oh S***, Renée 👍 𝐟***!'],
    [{ keepFirst: true, keepLast: true }, 'Oh S**t, Renée 👍 𝐟**𝐤!'],
    [(typed, { word }) => `[${word}:${typed.length}]`, 'Oh [shit:5], Renée 👍 [fuck:8]!'],
  ])('with %j', (style, expected) => {
    expect(filter.censor('Oh Shi\u0301t, Renée 👍 𝐟𝐮𝐜𝐤!', style)).toBe(expected);
  });

  test('always hides something', () => {
    expect(createFilter({ words: ['xq', '🖕'] }).censor('xq 🖕', { keepFirst: true, keepLast: true })).toBe(
      'x* *',
    );
  });

  test('lets its function use the filter', () => {
    expect(filter.censor('shit and fuck', (typed) => filter.censor(`${typed}!`))).toBe('****! and ****!');
  });
});

describe('bad input', () => {
  test.each([
    [() => filter.test(42), TypeError, 'Text must be a string, but got 42'],
    [() => filter.scan(null), TypeError, 'but got null'],
    [() => filter.censor('a'.repeat(MAX_TEXT_LENGTH + 1)), RangeError, 'the limit is 1,000,000'],
    [() => filter.censor('fine', { mask: 1 }), TypeError, 'mask must be a string'],
    [() => filter.censor('shit', () => 1), TypeError, 'must return a string'],
    [() => createFilter(['word']), TypeError, 'Options must be a plain object'],
    [() => createFilter({ word: [] }), TypeError, 'Unknown option "word"'],
    [() => createFilter({ words: 'a' }), TypeError, 'words must be an array'],
    [() => createFilter({ allow: ['a', 1] }), TypeError, 'allow[1] must be a string'],
    [() => createFilter({ words: ['a'.repeat(201)] }), RangeError, 'the limit is 200'],
    [() => createFilter({ minSeverity: 'high' }), TypeError, 'one of mild, strong, severe'],
    [() => createFilter({ categories: ['rude'] }), TypeError, 'categories[0] must be one of'],
    [() => createFilter({ builtIn: 'no' }), TypeError, 'builtIn must be true or false'],
  ])('%# gets a clear error', (call, type, message) => {
    expect(call).toThrow(type);
    expect(call).toThrow(message);
  });
});

describe('the cache', () => {
  afterEach(() => vi.useRealTimers());

  test('counts tokens, whatever their case or message, and shares them between filters', () => {
    // What earlier tests taught it has expired by then.
    vi.useFakeTimers({ now: Date.now() + 3_600_000 });
    const [first, second] = [createFilter(), createFilter({ words: ['banana'] })];
    expect(first.cacheStats().size).toBe(0);
    first.test('good game');
    first.test('Game, good.');
    second.test('GOOD');
    expect(first.cacheStats()).toMatchObject({ hits: 2, misses: 2, hitRate: 0.5 });
    expect(second.cacheStats()).toMatchObject({ hits: 1, misses: 0 });
  });

  test('is bounded', () => {
    for (let number = 0; number < 300_000; number += 3) filter.test(`${number} ${number + 1} ${number + 2}`);
    const { size, capacity } = filter.cacheStats();
    expect(size).toBeLessThanOrEqual(capacity);
    expect(size).toBeGreaterThan(capacity / 2);
  });

  test('forgets after five minutes', () => {
    filter.test('remember this');
    vi.useFakeTimers({ now: Date.now() + 5 * 60_000 });
    expect(filter.cacheStats().size).toBe(0);
  });

  test('does not carry one filter’s verdict to another', () => {
    expect([createFilter(), createFilter({ words: ['banana'] })].map((each) => each.test('banana'))).toEqual([
      false,
      true,
    ]);
  });
});

describe('plainSpellings', () => {
  test.each(['mild', 'strong', 'severe'])('are all matched directly at %s', (minSeverity) => {
    const selected = createFilter({ minSeverity });
    expect(
      plainSpellings({ minSeverity }).filter((word) => selected.scan(word)[0]?.layer !== 'direct'),
    ).toEqual([]);
  });

  test('put the commonest first, and leave out words for who someone is', () => {
    const spellings = plainSpellings({ minSeverity: 'mild' });
    expect(spellings[0]).toBe('fuck');
    expect(
      spellings.filter((word) => /^(?:gay|queers?|trans|black|jews?|muslims?|lesbians?)$/.test(word)),
    ).toEqual([]);
  });
});
