import { expect, test } from 'vitest';
import { createCipher } from './cipher';

test('a sealed value opens only with its key, for its owner, unaltered', () => {
  const cipher = createCipher('one key');
  const sealed = cipher.seal('sécret', 'row 1');
  expect(cipher.open(sealed, 'row 1')).toBe('sécret');
  expect(cipher.seal('sécret', 'row 1')).not.toBe(sealed);
  expect(cipher.open(sealed, 'row 2')).toBeUndefined();
  expect(createCipher('another key').open(sealed, 'row 1')).toBeUndefined();
  expect(cipher.open(sealed.slice(0, -4), 'row 1')).toBeUndefined();
  expect(cipher.open('', 'row 1')).toBeUndefined();
});

test('a value sealed in the first stored format opens', () => {
  expect(createCipher('one key').open('v1.9FVzn7ozzcD3mziETbserSeQBX7zgrAt/YF61m1NuQBb6fk=', 'row 1')).toBe(
    'sécret',
  );
});
