import { DISGUISES } from '../../packages/filter-engine/src/report/explain';
import { firstToSpare, type Rule } from '../../packages/filter-engine/src/rules/rule';
import { RULES } from '../../packages/filter-engine/src/rules/table';
import { filterWithRules } from '../../packages/filter-engine/test/with-rules';
import type { Corpus } from '../accuracy/corpus';
import { outcomes } from '../accuracy/score';
import type { Lists } from '../filters';

const withRules = (rules: readonly Rule[]) => (lists?: Lists) => filterWithRules(rules, lists).test;
const ruleThat = (spares: Rule['spares'], name = ''): Rule => ({ name, example: '', spares });
const BANS = DISGUISES.map(([name, , , applies]) => ruleThat(applies, name));

/** The table without each rule that spares, and with a ban on each disguise that matches. */
export const VARIANTS = new Map<string, readonly Rule[]>([
  ...RULES.map((rule) => [rule.name, RULES.filter((other) => other !== rule)] as const),
  ...BANS.map((ban) => [ban.name, [...RULES, ban]] as const),
]);

/** For each variant, the texts whose outcome it changes. */
export function ablate(corpus: Corpus): Map<string, { text: string; better: boolean }[]> {
  // Only a text in which a rule decided something alone is scanned again without it.
  const decided = new Map([...VARIANTS.keys()].map((name) => [name, new Set<string>()]));
  let current = '';
  const recorder = withRules([
    ruleThat((candidate) => {
      const sparing = RULES.filter((rule) => firstToSpare([rule], candidate));
      const deciding = sparing.length > 0 ? sparing : BANS.filter((ban) => ban.spares(candidate));
      if (sparing.length <= 1) for (const { name } of deciding) decided.get(name)?.add(current);
      return sparing.length > 0;
    }),
  ]);
  const before = outcomes(corpus, (lists) => {
    const test = recorder(lists);
    return (text) => {
      current = text;
      return test(text);
    };
  });

  const changes = [...VARIANTS].map(([name, rules]) => {
    const again = corpus.samples
      .map((sample, index) => ({ ...sample, was: before[index] }))
      .filter(({ text }) => decided.get(name)?.has(text));
    const after = outcomes({ ...corpus, samples: again }, withRules(rules));
    const changed = again.filter(({ was }, index) => was !== after[index]);
    return [
      name,
      changed.map(({ text, was }) => ({ text, better: was === (corpus.goal === 'allow') })),
    ] as const;
  });
  return new Map(changes);
}
