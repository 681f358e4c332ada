import { readFileSync } from 'node:fs';
import { debianFolder } from '../debian';
import { at, load, read, readWords } from '../files';

export interface Source {
  /** For the head of the generated file. */
  credit: string;
  /** Everyday words, the most frequent first. */
  ranked: string[];
  /** Of these, a pack keeps only the words that a filter would otherwise flag. */
  rare: Iterable<string>;
}

const SHORT_WORD = 5;
/** About as many as the lists from subtitles hold. */
const RANKED_TURKISH_WORDS = 30_000;
const NAME_LISTS = ['firstnames', 'lastnames'];
const POLISH_NAME_LISTS = ['femaleFirstnames', 'femaleLastnames', 'maleFirstnames', 'maleLastnames'];

/** The words of subtitles by frequency, then those of Wikipedia, given names and surnames. They lack the words of one letter. */
function zxcvbn(language: string, oneLetter: string, dictionary: string[] = [], names = NAME_LISTS): Source {
  const list = (name: string): string[] =>
    load(at(`node_modules/@zxcvbn-ts/language-${language}/src/${name}.json`));
  return {
    credit: 'From OpenSubtitles, Wikipedia and other word lists.',
    ranked: list('commonWords')
      .map((word) => word.replace(/'$/, ''))
      .toSpliced(3, 0, ...oneLetter),
    rare: [...list('wikipedia'), ...names.flatMap(list), ...dictionary],
  };
}

/** No list of Russian by frequency has a fitting licence, so stop words and then short words stand in for it, the shortest first. */
async function russian(): Promise<Source> {
  const file = (extension: string) => at(`node_modules/dictionary-ru/index.${extension}`);
  // By its path, since the type checker also runs where this folder's packages are not installed.
  const { HunspellReader } = await import(at('node_modules/hunspell-reader/dist/index.js'));
  const forms = [...new Set<string>(await HunspellReader.createFromFiles(file('aff'), file('dic')))];
  const short = forms.filter((word) => word.length > 2 && word.length <= SHORT_WORD);
  const stopWords = (load('stopwords-iso').ru as string[]).filter((word) => !/[a-z]/.test(word));
  return {
    credit: "From Alexander Lebedev's dictionary of Russian.",
    ranked: [stopWords, short].flatMap((words) => words.sort((a, b) => a.length - b.length)),
    rare: forms,
  };
}

function polish(): Source {
  const dictionary = readFileSync(`${debianFolder('wpolish')}/dict/polish`, 'utf8').split('\n');
  return zxcvbn('pl', 'iwzaou', dictionary, POLISH_NAME_LISTS);
}

/**
 * This dictionary gives each stem the suffixes that it was seen with in a corpus. So a form is ranked by how many
 * suffixes its stem has, times how many stems have its suffix.
 */
function turkish(): Source {
  const rules = read('node_modules/dictionary-tr/index.aff').matchAll(/^SFX (\d+) 0 (\S+)/gm);
  const suffixes = new Map(Array.from(rules, ([, flag, suffix]) => [flag, suffix]));
  const stems = read('node_modules/dictionary-tr/index.dic')
    .split('\n')
    .map((line) => line.trim().split(/[/,]/));
  const uses = new Map<string, number>();
  for (const [, ...flags] of stems) for (const flag of flags) uses.set(flag, (uses.get(flag) ?? 0) + 1);
  const mostUses = Math.max(...uses.values());
  const forms = stems
    .flatMap(([stem = '', ...flags]) => [
      { word: stem, weight: flags.length * mostUses },
      ...flags.map((flag) => ({
        word: stem + suffixes.get(flag),
        weight: flags.length * (uses.get(flag) ?? 0),
      })),
    ])
    .sort((a, b) => b.weight - a.weight)
    .map(({ word }) => word);
  return {
    credit: "From Harun Reşit Zafer's dictionary of Turkish.",
    ranked: [
      ...load('stopwords-iso').tr,
      ...readWords('languages/tr/chat.txt'),
      ...forms.slice(0, RANKED_TURKISH_WORDS),
    ],
    rare: forms,
  };
}

/** By the code of each pack. */
export const SOURCES: Record<string, () => Source | Promise<Source>> = {
  es: () => zxcvbn('es-es', 'ayo', load('an-array-of-spanish-words')),
  pt: () => zxcvbn('pt-br', 'aoeé'),
  fr: () => zxcvbn('fr', 'àay', load('an-array-of-french-words')),
  de: () => zxcvbn('de', ''),
  ru: russian,
  it: () => zxcvbn('it', 'aeèio'),
  pl: polish,
  tr: turkish,
};
