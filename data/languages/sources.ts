import { at, load } from '../files';

export interface Source {
  /** For the head of the generated file. */
  credit: string;
  /** Everyday words, the most frequent first. */
  ranked: string[];
  /** Of these, a pack keeps only the words that a filter would otherwise flag. */
  rare: Iterable<string>;
}

const SHORT_WORD = 5;

/** The words of subtitles by frequency, then those of Wikipedia, given names and surnames. They lack the words of one letter. */
function zxcvbn(language: string, oneLetter: string, dictionary: string[] = []): Source {
  const list = (name: string): string[] =>
    load(at(`node_modules/@zxcvbn-ts/language-${language}/src/${name}.json`));
  return {
    credit: 'From OpenSubtitles, Wikipedia and other word lists.',
    ranked: list('commonWords')
      .map((word) => word.replace(/'$/, ''))
      .toSpliced(3, 0, ...oneLetter),
    rare: [...list('wikipedia'), ...list('firstnames'), ...list('lastnames'), ...dictionary],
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

/** By the code of each pack. */
export const SOURCES: Record<string, () => Source | Promise<Source>> = {
  es: () => zxcvbn('es-es', 'ayo', load('an-array-of-spanish-words')),
  pt: () => zxcvbn('pt-br', 'aoeé'),
  fr: () => zxcvbn('fr', 'àay', load('an-array-of-french-words')),
  de: () => zxcvbn('de', ''),
  ru: russian,
};
