import { createFilter } from '@profanity/filter-engine';
import { describe, expect, test } from 'vitest';
import { readCorpora } from './corpora';
import { disguises } from './generated';
import { score } from './score';
import { measureSplitWords } from './split-words';

const folder = process.env.CORPORA_DIR;
const create = (lists) => createFilter(lists).test;

test('at least 97% of generated disguises are seen through', () => {
  expect(score(disguises(77), create).percent).toBeGreaterThanOrEqual(97);
});

describe.skipIf(!folder)('accuracy floors (need CORPORA_DIR)', () => {
  const corpora = folder ? readCorpora(folder) : [];
  const scores = (name) =>
    Object.values(
      score(
        corpora.find((corpus) => corpus.name === name),
        create,
      ),
    ).filter((percent) => percent !== null);

  test.each([
    ['block-tweets', 97],
    ['block-spellings', 85],
    ['block-sentences', 90],
    ['block-perturbed', 80],
    ['disguises in Markdown', 97],
    ['reported-faults', 96],
    ['found-faults', 100],
  ])('%s scores at least %d%', (name, floor) => {
    expect(Math.min(...scores(name))).toBeGreaterThanOrEqual(floor);
  });

  test.each([
    ['allow-reddit', 0.15],
    ['allow-game-chat', 0.3],
    ['allow-tweets', 2.5],
    ['allow-identity', 0],
    ['allow-tech-chat', 0.1],
    ['allow-foreign', 0.3],
    ['user names', 0.15],
  ])('%s has at most %d% flagged', (name, ceiling) => {
    expect(Math.max(...scores(name))).toBeLessThanOrEqual(ceiling);
  });

  test('looking for split words flags under 0.05% more of game chat', { timeout: 60_000 }, () => {
    const { messages, worstPercent } = measureSplitWords(corpora, 2);
    expect(messages).toBeGreaterThan(8_000);
    expect(worstPercent).toBeLessThan(0.05);
  });
});
