import { expect, test } from 'vitest';
import { filterWithRules } from '../../test/with-rules';
import { createFilter } from '../index';
import { DISGUISES } from '../report/explain';
import { RULES } from './table';

test.each(RULES)('$name is all that spares $example', ({ name, example, options }) => {
  const others = RULES.filter((rule) => rule.name !== name);
  expect(createFilter(options).scan(example)).toEqual([]);
  expect(filterWithRules(others, options).test(example)).toBe(true);
});

test.each(DISGUISES)('%s names the match with %s in %s', (rule, change, example) => {
  expect(createFilter().explain(example)).toMatchObject([
    { verdict: 'matched', rule, reason: expect.stringContaining(change) },
  ]);
});
