import { readCases, readCustomCases } from '../../packages/filter-engine/test/cases';
import { corporaFromArguments } from '../accuracy/corpora';
import { type Corpus, isHeldOut } from '../accuracy/corpus';
import { ablate, VARIANTS } from './ablation';

const named = process.argv.slice(3);
const unknown = named.find((name) => !VARIANTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no rule named "${unknown}". The rules are ${[...VARIANTS.keys()].join(', ')}.`);
  process.exit(2);
}

const cases = (goal: 'block' | 'allow'): Corpus => ({
  name: `${goal} cases`,
  goal,
  split: false,
  samples: [
    ...readCases(goal).map((line) => ({ text: line.replace(/[«»]/g, '') })),
    ...readCustomCases(goal),
  ],
});

// Rules are kept or removed on what this prints, so it leaves out the held-out halves.
const results = [...corporaFromArguments('rules'), cases('block'), cases('allow')]
  .filter(({ goal }) => goal !== 'none')
  .map((corpus) => ({
    corpus: corpus.name,
    changes: ablate({
      ...corpus,
      samples: corpus.samples.filter(({ text }) => !corpus.split || !isHeldOut(text)),
    }),
  }));

console.log('With each rule off, the verdicts that become right (+) and wrong (-):\n');
for (const name of named.length > 0 ? named : VARIANTS.keys()) {
  const effects = results.flatMap(({ corpus, changes }) => {
    const changed = changes.get(name) ?? [];
    const gained = changed.filter(({ better }) => better).length;
    const counts = [gained && `+${gained}`, changed.length > gained && `${gained - changed.length}`];
    return changed.length > 0 ? [{ summary: `${corpus} ${counts.filter(Boolean).join(' ')}`, changed }] : [];
  });
  console.log(`${name.padEnd(24)}${effects.map(({ summary }) => summary).join(', ') || 'no change'}`);
  if (named.length > 0)
    for (const { text, better } of effects.flatMap(({ changed }) => changed))
      console.log(`  ${better ? '+' : '-'} ${JSON.stringify(text)}`);
}
