import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createFilter } from '../index';

const filter = createFilter();
const RUNS = { seed: 32, numRuns: Number(process.env.RUNS ?? 600) };

describe('what is around a word stays', () => {
  test.each([
    ['<b>sh</b>it', '<b>##</b>##'],
    ['<p>kill</p><p>fu<i class="a">c</i>k</p>', '<p>kill</p><p>##<i class="a">#</i>#</p>'],
    ['**sh**it', '**##**##'],
    ['[sh](https://example.com/a)it', '[##](https://example.com/a)##'],
    ['4,Ann,ass,hole', '4,Ann,###,####'],
    ['4;Ann;ass;hole', '4;Ann;###;####'],
    ['4\tfu\tck', '4\t##\t##'],
    ['fu\nck', '##\n##'],
    ['"line\\nfuck"', '"line\\n####"'],
    ['"line\\nshit\\tbitch"', '"line\\n####\\t#####"'],
    ['"caf\\u00e9 f\\u00fcck"', '"caf\\u00e9 ####"'],
    ['"\\tits"', '"\\t###"'],
    ['{"bull":"shit"}', '{"bull":"####"}'],
    ['&#102;uck &amp; co', '#### &amp; co'],
    ['§csh§rit', '§c##§r##'],
    ["fu'ck f u c k", '##### #######'],
  ])('%j', (text, expected) => {
    expect(filter.censor(text, { mask: '#' })).toBe(expected);
  });

  test.each([
    ['<a href="/fuck">hi</a>', '<a href="/****">hi</a>'],
    ['sh<fuck>it', '**<****>**'],
    ['<!-- fuck -->', '<!-- **** -->'],
  ])('but hides no word in %j', (text, expected) => {
    expect(filter.censor(text)).toBe(expected);
  });

  test.each([
    ['<b>sh</b>it', '<b>[x]</b>'],
    ['4,ass,hole,5', '4,[x],,5'],
    ['**sh**it', '**[x]**'],
    ['n*gg*r', '[x]'],
    ['"\\tits"', '"\\t[x]"'],
  ])('and follows what a function gives for %j', (text, expected) => {
    expect(filter.censor(text, () => '[x]')).toBe(expected);
  });

  test('unless the entry is nothing else', () => {
    expect(createFilter({ words: [',,,'] }).censor('a ,,, b')).toBe('a *** b');
  });

  test('the first and last that it keeps are letters', () => {
    expect(filter.censor('s<b>hi</b>t', { keepFirst: true, keepLast: true })).toBe('s<b>**</b>t');
  });
});

const PIECES = 'fuck fu ck ass hole sh it tits igger uck itch b f u c k ok é'.split(' ');
const cell = (others) =>
  fc.array(fc.constantFrom(...PIECES, ...others), { maxLength: 4 }).map((parts) => parts.join(''));

test.each([undefined, () => '[x]'])('censored JSON still parses, with the style %s', (style) => {
  const text = cell([...' \n\t\r\b\f"\\/,\'']);
  fc.assert(
    fc.property(
      fc.array(fc.oneof(text, fc.array(text), fc.dictionary(text, text, { maxKeys: 1 }))),
      (value) => {
        expect(JSON.parse(filter.censor(JSON.stringify(value), style))).toHaveLength(value.length);
      },
    ),
    RUNS,
  );
});

test('a censored table keeps its rows and columns', () => {
  const shapeOf = (table) => table.replace(/[^,\t\n]/g, '');
  fc.assert(
    fc.property(fc.array(fc.array(cell([' ']))), fc.constantFrom(',', '\t'), (rows, delimiter) => {
      const table = rows.map((row) => row.join(delimiter)).join('\n');
      expect(shapeOf(filter.censor(table))).toBe(shapeOf(table));
    }),
    RUNS,
  );
});

test('its methods can be handed to map and filter', () => {
  const list = ['fine', 'oh shit'];
  expect(list.map(filter.censor)).toEqual(['fine', 'oh ****']);
  expect(Array.from(list, filter.censor)).toEqual(['fine', 'oh ****']);
  expect(list.filter(filter.test)).toEqual(['oh shit']);
  expect(list.flatMap(filter.scan)).toHaveLength(1);
});

test.each(['test', 'scan', 'scanName', 'explain', 'scanAllowed', 'censor'])(
  '%s refuses options',
  (method) => {
    expect(() => filter[method]('damn', { minSeverity: 'mild' })).toThrow(
      'minSeverity is an option of createFilter',
    );
  },
);
