import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../shared';
import { readList } from '.';

const file = (text, options) => readList({ list: 'blocked', content: Buffer.from(text), ...options });
const typed = (content, options) => readList({ list: 'blocked', content, ...options });
const wordsOf = (reading) => reading.entries.custom_words;
const THREE = ['zorp', 'son of a blorp', 'quibble'];
const FILLER = Array.from({ length: 60 }, (_, n) => `w${n}`);

const LAYOUTS = {
  'a phrase on each line': 'zorp\nson of a blorp\nquibble\n',
  commas: 'zorp, son of a blorp, quibble',
  'semicolons over two lines': 'zorp;son of a blorp;\nquibble',
  tabs: 'zorp\tson of a blorp\tquibble',
  'quoted lines with commas': '"zorp",\n"son of a blorp",\n"quibble"',
  bullets: '- zorp\n* son of a blorp\n•quibble',
  numbering: '1. zorp\n2) son of a blorp\n10. quibble',
  'bare numbering': '1 zorp\n2 son of a blorp\n3 quibble',
  comments: '#Rude words\nzorp # the worst\n\n// more\nson of a blorp\n/*\nold\n*/\n#Other\nquibble',
  'a title and instructions':
    'Silly Sayings (Text File)\n=====\n\nCopy all of these:\n-----\n\nzorp\nson of a blorp\nquibble',
  'a title with nothing under it': 'Bad words list\nLast updated: May 2026\nzorp\nson of a blorp\nquibble',
  'a title that stands apart': 'My Silly Sayings\n\nzorp\nson of a blorp\nquibble',
  'sections and a footer':
    '[Mild]\nzorp\n-----\nStrong:\nson of a blorp\n=== Other ===\nquibble\n\nThis list of words was compiled in May',
  'prose with commas':
    'Rude, silly, odd\n===\nThese are free, but please, give us credit.\nzorp\nson of a blorp\nquibble',
  Markdown: '||zorp||\n**son of a blorp**\n`quibble`',
  'a CSV with two header rows and a total':
    'Ours,Details,\nword,category,hits\nzorp,a,1\n"son of\na blorp",b,2\nquibble,c,3\nTotal,,6',
  'JSON with a comment': `// saved by hand\n${JSON.stringify({ words: THREE }, null, 2)}`,
  'labelled lines': 'Mild: zorp, son of a blorp\nStrong: quibble, zorp',
  'a code fence': '```txt\nzorp\nson of a blorp\nquibble\n```',
  'one column with a header': 'Word\nzorp\nson of a blorp\nquibble',
  'a CSV with a header': 'word,category,severity\nzorp,"rude, silly",1\nson of a blorp,other,2.5\nquibble,,',
  'a CSV whose entries come later': 'id;language;Term\n1;en;zorp\n2;en;"son of a blorp"\n3;en;quibble',
  'a CSV with names that are not known': 'gram,hits\nzorp,0.9\nson of a blorp,0.5\nquibble,0.1',
  'a CSV without a header': 'zorp,severe\nson of a blorp,mild\nquibble,mild',
  'a CSV under a title':
    'sep=,\nExported words,,\n,,\nword,notes,level\nzorp,"two\nlines",1\nson of a blorp,,2\nquibble,,1',
  'a TSV': 'id\tpos\tlemma\n1\tn\tzorp\n2\tn\tson of a blorp\n3\tv\tquibble',
  'a TSV with empty first cells': 'notes\tword\n\tzorp\nx\tson of a blorp\n\tquibble',
  'a Markdown table': '| Word | Severity |\n|---|---|\n| zorp | 1 |\n| son of a blorp | 2 |\n| quibble | 1 |',
  'a JSON array': JSON.stringify(THREE, null, 2),
  'a JSON array with a comma too many': '[\n"zorp",\n"son of a blorp",\n"quibble",\n]',
  'a wrapped JSON array': JSON.stringify({ version: 1, words: THREE }),
  'JSON records': JSON.stringify(THREE.map((word) => ({ language: 'en', word }))),
  'JSON with ratings': JSON.stringify(Object.fromEntries(THREE.map((word) => [word, 2]))),
  'an array in code':
    "// a list\nexport const words = [\n  'zorp',\n  'son of a blorp', 'quibble'\n];\nrun(words);",
  'a Python list': "# ours\n['zorp', 'son of a blorp', 'quibble']",
  'an AutoMod rule': JSON.stringify({ name: 'Silly', trigger_metadata: { keyword_filter: THREE } }),
};

const SAVED = {
  'as it is': (text) => Buffer.from(text),
  'by Notepad': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`),
  'as UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'as big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'by an old Mac': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'with a closing Ctrl-Z': (text) => Buffer.from(`${text}\x1a`),
};

describe.each(Object.entries(LAYOUTS))('%s', (_, text) => {
  test.each(Object.entries(SAVED))('saved %s', (_, save) => {
    const reading = file(save(text));
    expect([wordsOf(reading), reading.skipped]).toEqual([THREE, []]);
  });
});

test.each([
  ['zorp\nz o r p\nb l a r p', ['zorp', 'z o r p', 'b l a r p']],
  ['https://zorp.example/win\n:blorp:', ['https://zorp.example/win', ':blorp:']],
  ['https://zorp.example/win', ['https://zorp.example/win']],
  ['zorp\nbl”rp\nthe "z" word', ['zorp', 'bl”rp', 'the "z" word']],
  ['"bl""rp"\nzorp', ['bl"rp', 'zorp']],
  ['2 zorps 1 cup\n2z1c\n13.\n69', ['2 zorps 1 cup', '2z1c', '13.', '69']],
  ['#tag\nc# f#\n*zorp*\n-ish', ['#tag', 'c# f#', '*zorp*', '-ish']],
  ['a$$\nsh!+\nf*ck\ns.o.b.\n(.)(.)\n|3itch', ['a$$', 'sh!+', 'f*ck', 's.o.b.', '(.)(.)', '|3itch']],
  ['zorp,blorp\nquibble,snarf\nglorp,frob', ['zorp', 'blorp', 'quibble', 'snarf', 'glorp', 'frob']],
  ['Zorp Blorp\nQuibble\n\nSnarf', ['zorp blorp', 'quibble', 'snarf']],
  ['zorp\nblorp\n-----\nquibble', ['zorp', 'blorp', 'quibble']],
  [`${FILLER.join('\n')}\noh, zorp\nb;orp`, [...FILLER, 'oh, zorp', 'b;orp']],
  ['zorp\nlet me in\nvar blorp', ['zorp', 'let me in', 'var blorp']],
  ["zorp\n['a']\nquibble", ['zorp', "['a']", 'quibble']],
  ['zorp, slur, date night', ['zorp', 'slur', 'date night']],
  [`${FILLER.join()},slur,date night\nzorp,blorp`, [...FILLER, 'slur', 'date night', 'zorp', 'blorp']],
  ['zorp,bl[o0]rp,quibble\nsnarf', ['zorp', 'quibble', 'snarf']],
  ['- blorp snarf', ['blorp snarf']],
  ['zorp:blorp quibble', ['zorp', 'blorp', 'quibble']],
])('%j keeps its entries whole', (text, words) => expect(wordsOf(file(text))).toEqual(words));

test('Windows-1252 is read, whatever the text says of itself', () => {
  expect(wordsOf(file(Buffer.from('Caf\xe9\r\n\x9cuf\r\nx <meta charset="koi8-r">', 'latin1')))).toEqual([
    'café',
    'œuf',
    'x <meta charset="koi8-r">',
  ]);
});

test('one line with spaces is words to block and a phrase to allow, and says that it could be the other', () => {
  expect(file('zorp blorp\n')).toMatchObject({ split: 'words', ambiguous: true });
  expect(wordsOf(file('zorp blorp\n', { split: 'phrases' }))).toEqual(['zorp blorp']);
  expect(file('moby dick', { list: 'allowed' }).entries.allowed_words).toEqual(['moby dick']);
});

test('split=words cuts at every space and colon, and only quotes hold a phrase', () => {
  const text = '# saved "here\nson of a blorp\none;two:three "free nitro" # a note\n```';
  expect(wordsOf(file(text, { split: 'words' }))).toEqual([
    'son',
    'of',
    'a',
    'blorp',
    'one',
    'two',
    'three',
    'free nitro',
  ]);
});

test('a bad line is named and skipped, and a title is named apart', () => {
  const reading = file(`Word list\nzorp\n${'x'.repeat(101)}\n\n"never closed\n*\nb\x07ll\nquibble`);
  expect(wordsOf(reading)).toEqual(['zorp', 'quibble']);
  expect(reading.skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual(
    [/^3 .*longer than 100/, /^5 .*never closed/, /^6 .*nothing to match/, /^7 .*cannot be read/].map(
      (text) => expect.stringMatching(text),
    ),
  );
  expect(reading.passed_over).toEqual([{ line: 1, reason: 'A title: "Word list"' }]);
});

test('a stray quote costs a table one row, and a bad item costs JSON one item', () => {
  const table = file('word,level\n"zorp,1\nblorp,2\n"quibble",3');
  expect([wordsOf(table), table.skipped.map(({ line }) => line)]).toEqual([['blorp', 'quibble'], [2]]);
  const json = file('[\n"zorp",\nnull,\n"**",\n1488\n]');
  expect([wordsOf(json), json.skipped.map(({ line }) => line)]).toEqual([
    ['zorp', '1488'],
    [3, 4],
  ]);
});

describe('regular expressions', () => {
  const PATTERNS = [
    '^z[o0]rp$',
    String.raw`bl[o0]rp[s\$]?`,
    String.raw`\bsnar+f(le|ed)\b`,
    'q{2,}uib',
    'free.*nitro',
  ];

  test('in a word list are offered, never stored', () => {
    const reading = file(['zorp', ...PATTERNS, '/glorp+/gi', '(?<=a)b'].join('\n'));
    expect(wordsOf(reading)).toEqual(['zorp']);
    expect(reading.suggested_patterns).toEqual([...PATTERNS, 'glorp+']);
    expect(reading.skipped_total).toBe(7);
  });

  test('in a list of patterns are read a line each, as written', () => {
    const lines = ['[1,2]', String.raw`\S+ ,;`, '# a comment', 'a(b', '`x+y`'];
    const reading = file(lines.join('\n'), { list: 'patterns' });
    expect(reading.entries.patterns).toEqual(['[1,2]', String.raw`\S+ ,;`, 'x+y']);
    expect(reading.skipped).toEqual([{ line: 4, reason: expect.stringContaining('character 2') }]);
    expect(file(JSON.stringify(PATTERNS), { list: 'patterns' }).entries.patterns).toEqual(PATTERNS);
  });

  test('typed as a word are refused, unless quoted', () => {
    expect(() => typed('z[o0]rp')).toThrow('Add it as a pattern, or put it in quotes.');
    expect(wordsOf(typed('"z[o0]rp"'))).toEqual(['z[o0]rp']);
  });
});

test('AutoMod rules bring each of their lists, and only their allow list to the allow list', () => {
  const trigger_metadata = {
    keyword_filter: ['zorp*', 'a[bc]d'],
    regex_patterns: ['b+lorp'],
    allow_list: ['zorpal'],
  };
  const rules = JSON.stringify([{ trigger_metadata }, { trigger_metadata: { presets: [1] } }]);
  expect(file(rules).entries).toEqual({
    custom_words: ['zorp*', 'a[bc]d'],
    patterns: ['b+lorp'],
    allowed_words: ['zorpal'],
  });
  expect(file(rules, { list: 'allowed' }).entries).toEqual({
    custom_words: [],
    patterns: [],
    allowed_words: ['zorpal'],
  });
});

test('one typed line has no title or comment, and is refused whole; several lines are a list', () => {
  expect(wordsOf(typed('#General, bad words list'))).toEqual(['#general', 'bad words list']);
  expect(wordsOf(typed('[admin]'))).toEqual(['[admin]']);
  expect(() => typed(`fine, ${'x'.repeat(101)}`)).toThrow('longer than 100');
  expect(typed(`fine\n${'x'.repeat(101)}`).skipped_total).toBe(1);
  expect(wordsOf(typed('kill list\nbad words\nzorp'))).toEqual(['kill list', 'bad words', 'zorp']);
});

test.each([
  ['[{"id":"zorp","match":"zo*rp|zorpy","exceptions":["t*"]}]', /does not know.*CSV or TSV.*AutoMod/],
  ['{"en":["zorp"],"fr":["blorp"]}', /does not know/],
  ['[\n"zorp"\n"blorp"]', /not valid JSON at line 3.*These layouts/],
  ['- id: zorp\n  match: zo*rp\n- id: blorp', /YAML/],
  ['<!DOCTYPE html><html>', /web page/],
  ['module.exports = {"zorp": 1}', /source code/],
  ['id,count\n1,5\n2,7', /No column/],
  ['{"format":"bleep-config","custom_words":["zorp"]}', /importconfig/],
  [Buffer.from('zorp\nblorp', 'utf16le'), /UTF-16 without its byte order mark/],
  [Buffer.from('PK\x03\x04\x14\x00\x06', 'latin1'), /not plain text/],
  ['{\\rtf1 word}', /formatted document/],
  [Buffer.alloc(10 * 1024 * 1024 + 1, 'a'), /larger than 10 MB/],
  ['a\n'.repeat(200_001), /more than 200,000 lines/],
  [`[${'"a",'.repeat(200_001)}"a"]`, /more than 200,000 values/],
  [Array.from({ length: 10_001 }, (_, n) => `w${n}`).join('\n'), /more than 10,000 words/],
])('refusal %#', (text, message) => expect(() => file(text)).toThrow(message));

test('any mix of words and marks is read or refused', () => {
  const marks = fc.constantFrom(...'\n\n,;\t "\'[]{}#:|-*\\(', 'zorp', 'word', '1', '. ', '```', '=====');
  const property = fc.property(
    fc.array(marks, { maxLength: 30 }),
    fc.constantFrom('blocked', 'patterns'),
    (parts, list) => {
      try {
        expect(file(parts.join(''), { list }).skipped_total).toBeGreaterThanOrEqual(0);
      } catch (error) {
        expect(isRefusal(error), String(error)).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3_000 });
});
