import { Profanity } from '@2toad/profanity';
import { createFilter } from '@profanity/filter-engine';
import { AllProfanity } from 'allprofanity';
import { fromArguments, readSamples } from '../accuracy/corpora';
import { isHeldOut } from '../accuracy/corpus';
import type { Test } from '../filters';
import { markdownTable, round, saveResults } from '../results';
import { emptyCache, pass } from '../speed/pass';
import { median } from '../speed/worst-case';
import { measureOwnList, OWN_LIST_CODES, publicList, wholeWords } from './own-lists';
import { type Code, PACKS, readLanguageSets } from './sets';

const TURNS = 15;
const ALLPROFANITY_NAMES: Partial<Record<Code, string>> = {
  es: 'spanish',
  pt: 'brazilian',
  fr: 'french',
  de: 'german',
};
const TOAD_CODES: Code[] = ['es', 'pt', 'fr', 'de', 'ru', 'it'];

/** Each with its list for that language, if it has one. */
const FILTERS: Record<string, (code: Code) => Test | undefined> = {
  'This engine': (code) => createFilter({ languages: [PACKS[code]], minSeverity: 'mild' }).test,
  'Without the pack': () => createFilter({ minSeverity: 'mild' }).test,
  '@2toad/profanity'(code) {
    if (!TOAD_CODES.includes(code)) return undefined;
    const filter = new Profanity({ languages: [code], unicodeWordBoundaries: true });
    return (text) => filter.exists(text);
  },
  allprofanity(code) {
    const name = ALLPROFANITY_NAMES[code];
    const filter = name && new AllProfanity({ silent: true, languages: [name] });
    return filter ? (text) => filter.check(text) : undefined;
  },
  'naughty-words, as whole words': (code) => wholeWords(publicList(code), code),
};

const percentOf = (texts: string[], test: Test) => round((100 * texts.filter(test).length) / texts.length);

const { corpora, reddit, ownLists } = fromArguments('bench:languages', (folder) => ({
  corpora: readLanguageSets(folder),
  reddit: readSamples(folder, 'allow-reddit').map(({ text }) => text),
  ownLists: OWN_LIST_CODES.map((code) => measureOwnList(folder, code)),
}));
const sets = corpora.map(({ name, goal, code, samples }) => {
  const texts = samples.map(({ text }) => text).filter(isHeldOut);
  const percents = Object.values(FILTERS).map((create) => {
    const test = create(code);
    return test ? percentOf(texts, test) : null;
  });
  return { name, goal, texts: texts.length, percents };
});

const began = performance.now();
const all = createFilter({ languages: Object.values(PACKS) });
const english = createFilter();
const buildMs = round(performance.now() - began);

/** From an empty cache. The two take turns, so that a machine whose speed drifts treats both alike. */
function costRatio(texts: string[]): number {
  const time = (test: Test) => {
    emptyCache();
    return pass(test, texts);
  };
  return round(median(Array.from({ length: TURNS }, () => time(all.test) / time(english.test))));
}

const ordinary = corpora.flatMap(({ goal, samples }) =>
  goal === 'allow' ? samples.map(({ text }) => text) : [],
);
const together = {
  redditPercent: percentOf(reddit, all.test),
  englishRatio: costRatio(reddit),
  otherRatio: costRatio(ordinary),
  buildMs,
};

const table = markdownTable(
  ['Set', 'Texts', 'Percent', ...Object.keys(FILTERS)],
  sets.map(({ name, goal, texts, percents }) => [
    name,
    texts.toLocaleString('en'),
    goal === 'block' ? 'flagged ↑' : 'flagged ↓',
    ...percents.map((percent) => percent?.toFixed(goal === 'block' ? 1 : 2) ?? 'no list'),
  ]),
);
const sentence = `With all eight packs on, at the default severity, ${together.redditPercent.toFixed(2)}% of \`allow-reddit\` is flagged. Against English alone, one of its comments costs ${together.englishRatio}× as much, and a text of the clean sets above ${together.otherRatio}×. Building the first such filter takes ${buildMs} ms.`;
const ownListsTable = markdownTable(
  ['Set', 'Texts', 'Entries', 'Percent flagged beyond whole words'],
  ownLists.map(({ code, heldOutTexts, entries, heldOutPercent }) => [
    `allow-${code}`,
    heldOutTexts,
    entries,
    heldOutPercent.toFixed(2),
  ]),
);
saveResults(
  'languages',
  { filters: Object.keys(FILTERS), sets, together, ownLists },
  { languages: table, 'languages-together': sentence, 'own-lists': ownListsTable },
);
console.log(`${table}\n\n${sentence}\n\n${ownListsTable}`);
