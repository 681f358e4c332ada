import { expect, test } from 'vitest';
import { assemble } from '../assemble';
import { Dictionary } from '../dictionary/dictionary';
import { WORDS } from '../dictionary/words.generated';
import { createFilter } from '../index';
import { readSettings } from '../options';
import { DISGUISES } from '../report/explain';
import { runSteps } from '../steps';
import { RULES } from './table';

const dictionary = new Dictionary(WORDS);

test.each(RULES)('$name is all that spares $example', ({ name, example, options }) => {
  const others = RULES.filter((rule) => rule.name !== name);
  expect(createFilter(options).scan(example)).toEqual([]);
  expect(runSteps(assemble(readSettings(options), dictionary, others)).test(example)).toBe(true);
});

test.each(DISGUISES)('%s names the match with %s in %s', (rule, change, example) => {
  expect(createFilter().explain(example)).toMatchObject([
    { verdict: 'matched', rule, reason: expect.stringContaining(change) },
  ]);
});
