import { createFilter } from '@profanity/filter-engine';
import { describe, expect, test } from 'vitest';
import { PACKS, readLanguageSets } from '../languages/sets';
import { differences } from '../lite/differences';
import { nameSets } from '../names/sets';
import { readCorpora, readSamples } from './corpora';
import { disguises, userNames } from './generated';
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

describe.skipIf(!folder)('language packs and /lite (need CORPORA_DIR)', { timeout: 60_000 }, () => {
  const sets = folder ? readLanguageSets(folder) : [];
  const reddit = folder ? readSamples(folder, 'allow-reddit').map(({ text }) => text) : [];
  function percentOf(name) {
    const set = sets.find((each) => each.name === name);
    const { test: flags } = createFilter({ languages: [PACKS[set.code]], minSeverity: 'mild' });
    return score(set, () => flags).percent;
  }

  test.each([
    ['block-es', 75],
    ['block-pt', 75],
    ['block-fr', 75],
    ['block-de', 75],
    ['block-ru', 65],
    ['block-pt-tweets', 94],
  ])('%s has at least %d% flagged', (name, floor) => {
    expect(percentOf(name)).toBeGreaterThanOrEqual(floor);
  });

  test.each([
    ['allow-es', 0.5],
    ['allow-pt', 0.5],
    ['allow-fr', 0.5],
    ['allow-de', 0.5],
    // The target is 1.5, but more of this set than that is real swearing.
    ['allow-ru', 1.7],
    ['allow-de-tweets', 2],
  ])('%s has at most %d% flagged', (name, ceiling) => {
    expect(percentOf(name)).toBeLessThanOrEqual(ceiling);
  });

  test('with every pack on, at most 0.2% of allow-reddit is flagged', () => {
    const all = createFilter({ languages: Object.values(PACKS) });
    expect(reddit.filter(all.test).length / reddit.length).toBeLessThanOrEqual(0.002);
  });

  test('/lite differs on under 0.05% of allow-reddit', () => {
    const { texts, onlyLite, onlyFull } = differences(reddit);
    expect((onlyLite + onlyFull) / texts).toBeLessThan(0.0005);
  });
});

test.each([...nameSets(), userNames()])('scanName meets its target on $name', { timeout: 60_000 }, (set) => {
  const { scanName } = createFilter();
  const { percent } = score(set, () => (name) => scanName(name).length > 0);
  expect(set.goal === 'block' ? percent >= 90 : percent <= 0.5, `${percent}%`).toBe(true);
});
