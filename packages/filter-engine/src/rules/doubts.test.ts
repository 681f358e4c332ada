import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPTIONS, texts } from '../../test/texts';
import { createFilter } from '../index';
import { DOUBTS } from './doubts';

const filter = createFilter();
const certain = createFilter({ minConfidence: 'certain' });

test.each(DOUBTS.filter(({ name }) => name !== 'part-of-a-name'))(
  '$name makes $example doubtful, and says why',
  ({ name, reason, example, options }) => {
    expect(createFilter(options).explain(example)).toMatchObject([
      { verdict: 'matched', confidence: 'doubtful', doubt: name, reason: expect.stringContaining(reason) },
    ]);
  },
);

test('a word in a name is doubtful unless the name shows where it ends', () => {
  const confidences = ['analqueen', 'AnalQueen', 'anal_queen'].map(
    (name) => filter.scanName(name)[0].confidence,
  );
  expect(confidences).toEqual(['doubtful', 'certain', 'certain']);
  expect(certain.scanName('analqueen')).toEqual([]);
});

test.each([
  ...[
    'Fucking',
    'you retard',
    'niggas',
    'kill yourself',
    'dumbass',
    'you dirty jap',
    'bull shit',
    'fuck ing',
  ],
  ...[
    'f.u.c.k',
    'sh1t',
    'b*tch',
    'fcuk',
    'fck',
    'shiiiit',
    'd1ck',
    'a$$',
    '𝕔𝕦𝕟𝕥',
    'c u n t',
    'x = 1; you cunt',
  ],
])('%j is certain', (text) => {
  expect(certain.test(text)).toBe(true);
});

test.each([
  'it retarted',
  'the DCK file',
  'a s/s build',
  'go b4 stard',
  'hfock = fks(x)',
  'paki naman check this out',
])('%j, which is innocent, is never certain', (text) => {
  expect(certain.scan(text)).toEqual([]);
});

test.each(['www.zorp.example', 'see sub.zorp.example/win', 'https://a.scam.com'])(
  'an entry in the address %j is certain',
  (text) => {
    expect(createFilter({ words: ['zorp.example', 'scam'], minConfidence: 'certain' }).test(text)).toBe(true);
  },
);

test('minConfidence leaves out the doubtful matches and nothing else', () => {
  const [all, sure] = [createFilter(OPTIONS), createFilter({ ...OPTIONS, minConfidence: 'certain' })];
  const seen = new Set();
  fc.assert(
    fc.property(texts(12), (text) => {
      const matches = all.scan(text);
      for (const { confidence } of matches) seen.add(confidence);
      const expected = matches.filter(({ confidence }) => confidence === 'certain');
      expect(sure.scan(text)).toEqual(expected);
      expect(sure.test(text)).toBe(expected.length > 0);
    }),
    { seed: 28, numRuns: 1500 },
  );
  expect([...seen].sort()).toEqual(['certain', 'doubtful']);
});

test('it also governs censor and explain', () => {
  expect(certain.censor('what a dik, shit')).toBe('what a dik, ****');
  expect(certain.explain('what a dik')).toMatchObject([
    { verdict: 'spared', rule: 'confidence', doubt: 'sound-alike' },
  ]);
});

test('an unknown confidence is refused', () => {
  expect(() => createFilter({ minConfidence: 'high' })).toThrow(
    'minConfidence must be one of doubtful, certain, but got "high".',
  );
});
