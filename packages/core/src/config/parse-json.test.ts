import { expect, test } from 'vitest';
import { parseJson } from './parse-json';

test.each([
  ['{"a": true,\n"b": NaN}', "at line 2: Unexpected token 'N'."],
  ['{"a": [\n"x",\n"y",\n]}', "at line 3: Unexpected token ']'."],
  ['// mine\n{"a": 1}', "at line 1: Unexpected token '/'."],
  ['{"a": 1\n\n"b": 2}', "at line 3: Expected ',' or '}' after property value."],
])('%j is refused with its line', (text, fault) => {
  expect(() => parseJson(text)).toThrow(`That file is not valid JSON ${fault}`);
});

test('long numbers keep their digits, and strings are left alone', () => {
  expect(parseJson('[1200000000000100102, 15, "a \\" 1200000000000100102"]')).toEqual([
    '1200000000000100102',
    15,
    'a " 1200000000000100102',
  ]);
});
