import { describe, expect, test } from 'vitest';
import { disguise } from './disguise/index';
import { createFilter, createFilterAsync } from './index';

const marked = (options, text) => createFilter(options).censor(text, (typed) => `«${typed}»`);

/** Each row is an entry, then texts with the spans that it must match marked, and no others. */
const ENTRIES = [
  [
    'zorblat',
    '«Zorblat»!',
    '«z0rb1at»',
    '«z o r b l a t»',
    '«zooorblat»',
    '«z*rblat»',
    '«zor blat»',
    '«ｚｏｒｂｌａｔ»',
    '«zоrblаt»',
    '«zorblats»',
    '«zorblatting»',
    '«zroblat»',
    '«zorbat»',
    '«zorblot»',
    '«youzorblat»',
    'zorb',
    'blat',
  ],
  ['banana', 'a «banana»', '«b4n4n4»', '«b.a.n.a.n.a»', '«bananna»', 'bandana', 'banal', 'ban a nap'],
  ['cat', '«cat»', '«c4t»', '«c a t»', '«caaat»', 'category', 'scatter', 'cut', 'act', 'catz0r'],
  ['hell', '«hell»', "he'll", 'hello', 'shell'],
  ['don', '«Don» is here', "don't", 'don’t'],
  [
    'free nitro',
    '«FREE  NITRO»',
    '«free-nitro»',
    '«freenitro»',
    '«fr33 n1tr0»',
    '«free\nnitro»',
    '«f r e e n i t r o»',
    '«free nirto»',
    '«free** nitro»',
    'free',
    'free nitrogen',
    'carefree nitro',
    "I'm free. Nitro is not",
  ],
  ['scam*', '«scam»', 'a «scammer»', '«scampi»', '«sc4mmer»', 'antiscam', 'scan', 'disc amp'],
  ['*coin', '«coin»', '«bitcoin»!', '«dogec0in»', 'coins', 'coincide', 'taco in'],
  ['*ass*', '«class»', '«password»', '«ass»', 'was sad', 'as'],
  ['free nitro*', '«free nitros»', '«free nitrogen»'],
  ['a$$', '«a$$»', '«A$$»!', 'as', 'pizza'],
  ['a.b', '«a.b»', 'axb', 'ab'],
  ['a*b', '«a*b»', 'ab', 'axb'],
  ['"quoted"', 'he said «"quoted"»', 'quoted'],
  ['c++', 'I like «C++».', 'c', 'abc++'],
  ['(h)', 'so«(h)»there', 'h'],
  [':)', 'hi«:)»', ': D'],
  ['wtf?', '«wtf?»', 'wtf'],
  ['666', 'room «666»', '16660', '6666', '6.66', 'ggg'],
  ['1488', '«1488»', '«１４８８»', '14880', '14.88'],
  ['loot-box', '«loot-box»', '«loot box»', '«lootbox»', 'loot'],
  ["don't care", '«don’t care»', '«dont care»'],
  ['discord.gg', 'https://«discord.gg»/abc', '«DISCORD.GG»', 'discord'],
  ['🖕', 'no«🖕»', '«🖕🏽»', '👍'],
  ['enfoiré', '«ENFOIRÉ»', '«enfoire\u0301»', '«enfoire»', '«3nfoiré»'],
  ['résumé', '«résumé»', 'resume'],
  ['ez', '«e - z»', 'sleeze'],
  ['culo', '«culo»', 'vehículo', 'artículo'],
  ['straße', '«Straße»'],
  [
    'дурак',
    '«ДУРАК»',
    '«д у р а к»',
    '«дууурак»',
    '«дypaк»',
    '«дур@к»',
    '«ду\u200bрак»',
    '«д*рак»',
    'дуракам',
    'придурак',
  ],
  ['μαλάκας', '«ΜΑΛΑΚΑΣ»', '«μαλακας»'],
  ['ばか', 'お前は«ばか»だ', '«ば か»', '«は\u3099か»', 'はか'],
  ['バカ', '«ﾊﾞｶ»'],
  ['傻逼', '你是«傻逼»吗', '«傻*逼»', '«傻 - 逼»', '傻瓜'],
  ['바보', '«바보»야', `«${'바보'.normalize('NFD')}»`, '바본'],
  ['كلب', 'يا «كلب»', '«كَلْب»', '«كـلـب»', 'كلبة'],
  ['कमीना', '«कमीना»', 'कमीन'],
  ['ควาย', 'ไอ้«ควาย»นี่'],
];

describe('custom entries', () => {
  test.each(ENTRIES)('%s', (entry, ...expected) => {
    const options = { words: [entry], builtIn: false };
    expect(expected.map((text) => marked(options, text.replace(/[«»]/g, '')))).toEqual(expected);
  });

  test('are reported as listed, whatever is selected', () => {
    const filter = createFilter({ words: ['Scam*', 'enfoiré'], minSeverity: 'severe', categories: [] });
    expect(filter.scan('scams enfoiré fuck')).toEqual([
      {
        word: 'Scam*',
        start: 0,
        end: 5,
        layer: 'direct',
        severity: 'strong',
        category: 'custom',
        confidence: 'certain',
      },
      {
        word: 'enfoiré',
        start: 6,
        end: 13,
        layer: 'direct',
        severity: 'strong',
        category: 'custom',
        confidence: 'certain',
      },
    ]);
  });

  test('match nothing when blank', () => {
    expect(createFilter({ words: ['', ' ', '*', '**', '\u200b'] }).scan('good * morning ** all')).toEqual([]);
  });

  test('can block a word that the built-in list excuses or calls mild', () => {
    expect(marked({ words: ['dick', 'damn'] }, 'damn Moby Dick')).toBe('«damn» Moby «Dick»');
  });

  test.each(['zorblat', 'pineapple', 'grumble'])('%s is seen through nearly every disguise', (word) => {
    const filter = createFilter({ words: [word], builtIn: false });
    const disguises = disguise(word, { seed: 5, count: 400 });
    expect(disguises.filter(filter.test).length / disguises.length).toBeGreaterThanOrEqual(0.97);
  });

  test('are still found among 10,000 others', () => {
    const others = Array.from({ length: 10_000 }, (_, index) =>
      ((index + 1e6) * 2654435761)
        .toString(26)
        .replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])
        .slice(-8),
    );
    const expected = '«zorblat» «z0rbl4t» «z.o.r.b.l.a.t» «zorlbat» «z*rblat» «f*ck» fine';
    expect(marked({ words: [...others, 'zorblat'] }, expected.replace(/[«»]/g, ''))).toBe(expected);
  });
});

describe('the allow list', () => {
  test.each([
    [{ allow: ['shit happens'] }, 'Shit  happens, but «shit» stinks'],
    [{ allow: ['SHIT'] }, 'shit shitty sh1t s h i t «bullshit» «fuck»'],
    [{ allow: ['dick'] }, 'dick «dickhead» «dickbreath»'],
    [{ allow: ['fucking'] }, 'fucking «fuck»'],
    [{ allow: ['cock*'] }, 'cock cocksucker «bigcock»'],
    [{ allow: ['*fuck*'] }, 'motherfucker fuck «shit»'],
    [{ allow: ['niger', 'as'] }, '«nigger» «ass»'],
    [{ allow: ['sh it'] }, 'sh it, «shit», «sh1t»'],
    [{ allow: ['a s s'] }, 'a s s, you «ass»'],
    [{ allow: ["he'll"], minSeverity: 'mild' }, 'go to «hell»'],
    [{ allow: ['bull shit'] }, 'bull shit, bullshit, «shit»'],
    [{ allow: ['fcuk'] }, 'FCUK «fuck» «fukc»'],
    [{ words: ['*ass*'], allow: ['password', 'class*'] }, 'password classic «grass»'],
    [{ words: ['banana'], allow: ['banana'] }, 'banana'],
    [{ words: ['cặc'], allow: ['các'] }, 'các «cặc»'],
    [{ words: ['cặc'], allow: ['các bạn'] }, 'các bạn, «cặc» bạn'],
    [{ words: ['hora'], allow: ['höra'] }, 'höra «hora»'],
    [{ words: ['cặc', 'các'] }, '«cặc» «các» cạc'],
    [{ words: ['cặc', 'các', 'cạc'], allow: ['cạc bạn', 'các bạn'] }, 'các bạn, cạc bạn, «cặc» bạn'],
    [{ words: [{ word: 'các', severity: 'mild' }, 'cặc'] }, 'các «cặc» «c4c»'],
    [{ words: ['enfoiré'], allow: ['enfoire'] }, 'enfoiré'],
    [{ words: ['あほ'], allow: ['あほうどり'] }, 'あほうどりと«あほ»'],
  ])('%j', (options, expected) => {
    expect(marked(options, expected.replace(/[«»]/g, ''))).toBe(expected);
  });
});

describe('asking the allow list', () => {
  const filter = createFilter({ words: ['nitro'], allow: ['shit happens', 'real nitro', 'scamp*'] });

  test('scanAllowed gives what scan would have added', () => {
    const text = 'fuck, shit happens, nitro, real nitro, shit';
    expect(filter.scanAllowed(text).map(({ word, start }) => [word, start])).toEqual([
      ['shit', 6],
      ['nitro', 32],
    ]);
    expect(createFilter().scanAllowed(text)).toEqual([]);
  });

  test.each([
    ['oh Shit happens', 3, 7, true],
    ['oh Shit happens', 0, 7, false],
    ['💩 scampering', 5, 13, true],
    ['shit happened', 0, 4, false],
    ['real nitro', undefined, undefined, true],
    ['real nitro', 4, 4, false],
  ])('allows(%j, %s, %s) is %s', (text, start, end, allowed) => {
    expect(filter.allows(text, start, end)).toBe(allowed);
  });
});

test('createFilterAsync builds the same filter, and rejects what createFilter throws on', async () => {
  const words = Array.from({ length: 5_000 }, (_, index) => `зорб-лат${index}`);
  const options = { words, allow: ['зорб-лат7'] };
  const text = 'shit зорб лат4999 зорб-лат7 зорб-лат12';
  const matches = (await createFilterAsync(options)).scan(text);
  expect(matches.map(({ word }) => word)).toEqual(['shit', 'зорб-лат4999', 'зорб-лат12']);
  expect(matches).toEqual(createFilter(options).scan(text));
  await expect(createFilterAsync({ word: [] })).rejects.toThrow('Unknown option');
});
