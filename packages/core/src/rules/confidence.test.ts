import { expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../config/store';
import { runAtOnce } from '../support/slices';
import { compileRules } from './compile';
import { decide } from './decide';

const { settings } = DEFAULT_CONFIG;
const responses = { ...settings.responses, severe: { message: 'delete', strikes: 5 } };
const rules = await compileRules({
  ...DEFAULT_CONFIG,
  settings: { ...settings, responses },
  custom_words: ['scam*', 'zorblat'],
  patterns: ['\\d{9}'],
});

function decideOn(kind, texts) {
  const parts = texts.map((text) => ({ context: 'message', text }));
  return runAtOnce(decide(rules, { kind, parts, channelIds: [], blamed: true })).decision;
}

test.each([
  ['you bastaxrd', 'doubtful', 0, 1],
  ['you retart', 'doubtful', 0, 5],
  ['you retard', 'certain', 5, 0],
  ['fuck you retart', 'certain', 1, 0],
])(
  '%s is %s, and earns %i strikes now and %i if confirmed',
  (text, confidence, strikes, strikes_withheld) => {
    expect(decideOn('message', [text])).toMatchObject({
      remedy: 'delete',
      strikes,
      strikes_withheld,
      finding: { confidence },
    });
  },
);

test.each([
  ['well F.U.C.K that, f.u.c.k', ['f.u.c.k']],
  ['a z0rblat and a sh1t', ['z0rblat', 'sh1t']],
  ['[sh](https://example.com/private)1t', ['sh1t']],
  ['fu<@123456789012345678>ck', ['fuck']],
  ['scammer42 on 123456789', []],
  [`f${'u'.repeat(60)}ck`, [`f${'u'.repeat(38)}…`]],
])('of %j the log keeps %j', (text, typed) => {
  expect(decideOn('message', [text]).finding.spellings.map((one) => one.typed)).toEqual(typed);
});

test.each([
  [['s', 'hit enter too soon'], undefined],
  [['got 1 kill', 'yourself?'], undefined],
  [['wait a bit', 'ch'], undefined],
  [[...'asset'], undefined],
  [[...'ass'], 'doubtful'],
  [[...'cock'], 'doubtful'],
  [['s', 'hit'], 'doubtful'],
  [[...'cock', 'lol'], 'certain'],
  [[...'fuck'], 'certain'],
  [['hey', 'fu', 'ck!'], 'certain'],
  [['kill', 'yourself'], 'certain'],
])('the messages %j make a word that is %s', (texts, confidence) => {
  expect(decideOn('split', texts)?.finding.confidence).toBe(confidence);
});
