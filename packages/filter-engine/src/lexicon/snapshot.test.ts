import { expect, test } from 'vitest';
import { snapshot } from './snapshot';

test('each entry lies at its rank, by which the spellings name it', () => {
  expect(snapshot().entries.filter(({ rank }, index) => rank !== index)).toEqual([]);
});
