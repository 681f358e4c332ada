import { expect, test } from 'vitest';
import { duration, percent, tally } from './figures';

test.each([
  [0, '0%'],
  [0.001, '0.01%'],
  [0.124, '0.12%'],
  [97.34, '97.3%'],
  [99.96, '99.96%'],
  [99.999, '99.99%'],
  [100, '100%'],
])('%d percent reads %s, and never as perfect unless it is', (value, shown) => {
  expect(percent(value)).toBe(shown);
});

test.each([
  [0.00084, '0.84 µs'],
  [0.0123, '12 µs'],
  [0.25, '250 µs'],
  [3.24, '3.2 ms'],
  [1234, '1,234 ms'],
])('%d milliseconds read %s', (value, shown) => {
  expect(duration(value)).toBe(shown);
});

test('only large counts are shortened', () => {
  expect([0, 1300, 123_456, 7_000_000].map(tally)).toEqual(['0', '1,300', '123K', '7M']);
});
