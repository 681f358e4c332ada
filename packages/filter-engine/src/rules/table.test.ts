import { expect, test } from 'vitest';
import { PACKS } from '../../test/packs';
import { filterWithRules } from '../../test/with-rules';
import { createFilter } from '../index';
import { DISGUISES } from '../report/explain';
import { NAME_RULES, RULES } from './table';

test.each(RULES)('$name is all that spares $example', ({ name, example, languages = [], ...rule }) => {
  const options = { ...rule.options, languages: languages.map((code) => PACKS[code]) };
  const others = RULES.filter((rule) => rule.name !== name);
  expect(createFilter(options).scan(example)).toEqual([]);
  expect(filterWithRules(others, options).test(example)).toBe(true);
});

test.each(DISGUISES)('%s names the match with %s in %s', (rule, change, example) => {
  expect(createFilter().explain(example)).toMatchObject([
    { verdict: 'matched', rule, reason: expect.stringContaining(change) },
  ]);
});

test.each(NAME_RULES)('$name spares the name $example', ({ example }) => {
  expect(createFilter().scanName(example)).toEqual([]);
});
