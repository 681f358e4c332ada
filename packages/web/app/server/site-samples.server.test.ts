import { createFilter } from '@profanity/filter-engine';
import { describe, expect, test } from 'vitest';
import { LAYERS } from '../components/site/verdict';
import { DOCS_SAMPLES, LANDING_SAMPLES } from './site-samples.server';

test('the demo chat shows disguises caught and innocent words spared', () => {
  const words = LANDING_SAMPLES.chat.map(({ matches }) => matches.map(({ word }) => word).join());
  expect(words).toEqual(['', 'shit', '', 'fuck', '', 'bitch']);
  expect(LANDING_SAMPLES.journey.matches).toMatchObject([{ word: 'shit' }]);
});

test('the docs have an example of every layer', () => {
  const layers = DOCS_SAMPLES.caught.map(({ matches }) => matches[0].layer);
  expect([...new Set(layers)]).toEqual(Object.keys(LAYERS));
});

describe('the examples in the docs’ prose', () => {
  test.each([
    [{}, ['kill yourself'], ['damn', 'crap', 'idiot', 'gay', 'trans', 'Muslim', 'black', 'Scunthorpe']],
    [{ minSeverity: 'mild' }, ['damn', 'crap', 'idiot'], ['gay', 'trans', 'Muslim', 'black']],
    [{ words: ['scam', 'banana'] }, ['scam', 'sc4m', 'banana'], ['scampi']],
    [{ words: ['scam*'] }, ['scammer', 'scampi'], []],
    [{ words: ['*ass*'] }, ['class', 'pass', 'password'], []],
    [{ allow: ['shit happens'] }, ['oh shit'], ['shit happens']],
  ])('%j blocks %j and spares %j', (options, blocked, spared) => {
    const filter = createFilter(options);
    expect([...blocked, ...spared].filter((text) => filter.test(text))).toEqual(blocked);
  });
});
