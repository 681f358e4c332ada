import { readFileSync } from 'node:fs';
import { ENGINE, FILTERS } from '../filters';
import { markdownTable, saveResults } from '../results';
import { certainPercent } from './confidence';
import { corporaFromArguments, fromArguments, readSamples } from './corpora';
import { isHeldOut } from './corpus';
import { countFlags, hasFlagLabels } from './innocent';
import { type Score, score } from './score';
import { measureStream, STREAMS } from './streams';

const GOALS = { block: 'flagged ↑', allow: 'flagged ↓', labelled: 'right ↑', none: 'flagged' };

const corpora = corporaFromArguments('accuracy');
const filters = await Promise.all(
  Object.entries(FILTERS).map(async ([name, load]) => ({ name, create: await load() })),
);
const sets = corpora.map((corpus) => ({
  name: corpus.name,
  goal: corpus.goal,
  texts: corpus.samples.length,
  heldOutTexts: corpus.split ? corpus.samples.filter(({ text }) => isHeldOut(text)).length : 0,
  results: filters.map(({ name, create }) => ({ filter: name, ...score(corpus, create) })),
  flags: hasFlagLabels(corpus) ? filters.map(({ create }) => countFlags(corpus, create())) : [],
}));

/** The held-out figure wherever there is one. */
const fairest = ({ percent, heldOutPercent }: Score) => heldOutPercent ?? percent;
const ours = (name: string) => fairest(sets.find((set) => set.name === name)?.results[0] as Score);
const summary = {
  detectionPercent: ours('block-tweets'),
  falsePositivePercent: ours('allow-reddit'),
  disguisePercent: ours('disguises'),
};
const reddit = sets.find(({ name }) => name === 'allow-reddit')?.flags[0];
const safeWords = JSON.parse(
  readFileSync(new URL('../../data/safe-words/figures.generated.json', import.meta.url), 'utf8'),
);

function certainIn(name: string): number {
  const texts = corpora.find((corpus) => corpus.name === name)?.samples.map(({ text }) => text) ?? [];
  return certainPercent(texts.filter(isHeldOut));
}
const certain = { tweetsPercent: certainIn('block-tweets'), disguisesPercent: certainIn('disguises') };

const streams = STREAMS.map((name) => ({
  name,
  ...measureStream(fromArguments('accuracy', (folder) => readSamples(folder, name))),
}));

const table = markdownTable(
  ['Set', 'Texts', 'Percent', ...filters.map(({ name }) => (name === ENGINE ? 'This engine' : name))],
  sets.flatMap(({ name, goal, texts, heldOutTexts, results, flags }) => {
    const figures = results.map(fairest);
    const best = goal === 'none' ? undefined : goal === 'allow' ? Math.min(...figures) : Math.max(...figures);
    const cells = figures.map((figure) => {
      const text = figure.toFixed(goal === 'allow' ? 2 : 1);
      return figure === best ? `**${text}**` : text;
    });
    const rates = [
      heldOutTexts ? name : `${name} †`,
      (heldOutTexts || texts).toLocaleString('en'),
      GOALS[goal],
      ...cells,
    ];
    if (flags.length === 0) return [rates];
    const counts = flags.map(({ innocent, flagged }) => `${innocent} of ${flagged}`);
    return [rates, ['Innocent, of those flagged ‡', '', 'count ↓', ...counts]];
  }),
);

saveResults(
  'accuracy',
  { summary, certain, safeWords, streams, sets },
  {
    accuracy: table,
    'accuracy-summary': `On text held out from its development, the filter flags ${summary.detectionPercent.toFixed(1)}% of offensive tweets and ${summary.disguisePercent.toFixed(1)}% of the disguises that our own generator makes. It flags ${summary.falsePositivePercent}% of ordinary Reddit comments, a set that was read while its rules were written. Of those ${reddit?.flagged} comments, ${reddit?.innocent} are model-labelled as innocent, and the rest as swearing, slurs or crude slang.`,
    confidence: `Of the held-out texts that are flagged, ${certain.tweetsPercent}% of offensive tweets and ${certain.disguisesPercent}% of generated disguises have a certain match.`,
    streams: markdownTable(
      [
        'Set',
        'Messages',
        'Certain',
        'Doubtful',
        'Joins',
        'Joins that are certain',
        'Most joins in a shuffle',
      ],
      streams.map(({ name, messages, certain, doubtful, joins, certainJoins, mostJoins }) => [
        name,
        messages.toLocaleString('en'),
        ...[certain, doubtful, joins, certainJoins, mostJoins].map((rate) => rate.toFixed(2)),
      ]),
    ),
    'safe-words': `The safe-word filter holds ${safeWords.entries.toLocaleString('en')} words and names, and accepts ${safeWords.falsePositivePercent}% of random strings that it does not hold.`,
  },
);
console.log(`${table}\n\n† No held-out half: the whole set was in view while the rules were written.`);
