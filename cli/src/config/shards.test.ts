import { expect, it } from 'vitest';
import { parseShards } from './shards';

it.each([
  ['0-3/8', [0, 1, 2, 3], 8],
  ['0/1', [0], 1],
  ['5, 0,4-5 / 6', [0, 4, 5], 6],
])('reads %s', (text, ids, total) => {
  expect(parseShards(text)).toEqual({ ids, total });
});

it.each([
  ['', 'such as 0-3/8'],
  ['4', 'such as 0-3/8'],
  ['-1/4', 'such as 0-3/8'],
  ['0/0', 'a total from 1'],
  ['0-99999999998/99999999999', 'a total from 1'],
  ['1-4/4', 'choose from 0-3'],
  ['3-1/4', 'choose from 0-3'],
])('refuses %j', (text, cure) => {
  expect(() => parseShards(text)).toThrow(cure);
});
