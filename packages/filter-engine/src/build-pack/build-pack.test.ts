import { expect, test } from 'vitest';
import { createFilter } from '../index';
import { after, buildPack, each, endings, FIXED, oftenDisguised, root } from './index';

const DUTCH = {
  code: 'nl',
  letters: 'éëï',
  groups: [
    {
      category: 'insult',
      severity: 'strong',
      roots: [
        oftenDisguised('klootzak', endings('- ken'), 'partners'),
        oftenDisguised('kut', endings('- ten'), 'anySuffix'),
        ...each(FIXED, 'eikel'),
      ],
    },
  ],
  hostile: { eikel: [after('stomme')] },
  words: {
    ranked: ['de', 'het', 'een', 'is', 'wat', 'Klootzak\r', 'eikel', 'boom', 'hoe', 'gaat', 'met', 'jou'],
    rare: new Set(['kutaway', 'kutweer', 'fiets']),
    additions: ['hoe'],
    removals: ['kutw*'],
  },
};

test('a pack from outside works as one of ours does', () => {
  const { pack, flagged, vetoes } = buildPack(DUTCH);
  const filter = createFilter({ languages: [pack] });
  const blocked = ['wat een kl00tzak', 'k l o o t z a k k e n', 'kutweer', 'stomme eikel', 'you hoe'];
  expect(blocked.filter((text) => !filter.test(text))).toEqual([]);
  expect(['een eikel van de boom', 'kutaway', 'hoe gaat het met jou'].filter(filter.test)).toEqual([]);
  expect(flagged.map(({ word }) => word)).toEqual(['klootzak', 'kutweer']);
  expect(vetoes).toEqual([{ word: 'kutaway', entry: 'kut' }]);
});

const withRoots = (...roots) => ({
  groups: [{ category: 'insult', severity: 'strong', roots }],
  hostile: {},
});

test.each([
  [{ code: 'Dutch' }, 'code must be two or three small letters'],
  [{ group: [] }, 'Unknown option "group"'],
  [{ groups: [{ category: 'rude', severity: 'mild' }] }, 'groups[0].category must be one of'],
  [withRoots('kut'), 'groups[0].roots[0] must come from root'],
  [withRoots(root('{kut|lul', FIXED, 'none')), 'has a { or } without its partner'],
  [withRoots(root('kut', [], 'none')), 'needs an ending'],
  [withRoots(root('', FIXED, 'none')), 'has a form with no letters'],
  [withRoots(root('kut', FIXED, 'always')), 'compounds must be one of'],
  [{ respellings: ['k=c'] }, 'must be pairs such as'],
  [{ innocent: { lul: [after('de')] } }, 'innocent names "lul", which is no entry'],
  [{ innocent: { kut: ['('] } }, 'Invalid regular expression'],
  [{ words: { ranked: 'de het een' } }, 'words.ranked must be a list of words'],
  [{ words: undefined }, 'words.ranked must be a list of words'],
])('mistake %# is named', (change, message) => {
  expect(() => buildPack({ ...DUTCH, ...change })).toThrow(message);
});
