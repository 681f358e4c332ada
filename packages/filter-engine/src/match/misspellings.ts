import { type Dictionary, LONGEST_WORD } from '../dictionary/dictionary';
import type { Cells } from '../text/cells';
import { DIGIT, LETTER, UNSPACED } from '../text/fold';
import { lazyPattern } from '../text/pattern';
import { type Edit, EditSearch } from './edits';
import { Glue, type Lexicon, type Spelling } from './lexicon';
import type { Finding } from './trail';
import { ROOT } from './trie';

/** The shortest entry that each edit may be applied to. The shorter the word, the more neighbours are innocent. */
const SHORTEST = {
  bold: { swap: 4, add: 4, append: 5, drop: 5, replace: 7 },
  custom: { swap: 4, add: 5, append: 6, drop: 6, replace: 7 },
  careful: { swap: 4, add: 5, append: 7, drop: 5, replace: Number.POSITIVE_INFINITY },
  // Also for custom entries in other scripts, where no dictionary can overrule a guess.
  wary: { swap: 6, add: 8, append: 9, drop: 9, replace: Number.POSITIVE_INFINITY },
} satisfies Record<string, Record<Edit, number>>;
const DIGITS_AND_SYMBOLS = lazyPattern(String.raw`[\d\p{P}\p{S}]`);
const MOST_STEPS = 160;

function allows({ key, entry, exact }: Spelling, edit: Edit): boolean {
  if (!exact) return false;
  if (entry.category === 'custom') {
    if (/^[a-z ]+$/.test(key)) return key.length >= SHORTEST.custom[edit];
    return !DIGITS_AND_SYMBOLS().test(key) && key.length >= SHORTEST.wary[edit];
  }
  // An ending adds little: "shitters" is one letter from "shotters", "shutters" and "shifters".
  const length = Math.min(key.length, entry.word.length + (entry.glue === Glue.anywhere ? 3 : 0));
  return length >= SHORTEST[!entry.prime ? 'wary' : entry.glue >= Glue.words ? 'bold' : 'careful'][edit];
}

/** The transposition and edit-distance layers. */
export class Misspellings {
  stepsPerLetter = 0;
  private readonly search: EditSearch<Spelling>;
  private best: Spelling | undefined = undefined;
  private bestEdit: Edit = 'swap';

  constructor(
    private readonly cells: Cells,
    private readonly dictionary: Dictionary,
    lexicon: Lexicon,
    private readonly wanted: (spelling: Spelling) => boolean,
  ) {
    this.search = new EditSearch(cells, lexicon.trie, (first, edit) => {
      for (let spelling: Spelling | undefined = first; spelling; spelling = spelling.other)
        this.consider(spelling, edit);
    });
  }

  /** `word` lists its cells. For the last word of a phrase, `node` and `from` say where the phrase has got to. */
  find(word: readonly number[], node = ROOT, from = word[0]): Finding | undefined {
    const { cells, dictionary } = this;
    if (word.length < 4 || word.length > LONGEST_WORD) return;
    let letters = 0;
    for (const at of word) {
      if (cells.kind[at] & UNSPACED) return;
      if (cells.kind[at] & LETTER) letters++;
    }
    // With fewer real letters it is a code or a number.
    if (letters < (word.length > 5 ? Math.max(2, word.length / 3) : 3)) return;

    this.best = undefined;
    this.search.run(word, node, word.length >= 7, Math.min(word.length * this.stepsPerLetter, MOST_STEPS));
    const spelling = this.best as Spelling | undefined;
    if (!spelling) return;
    const typed = String.fromCharCode(...word.map((at) => cells.letter(at)));
    const last = word[word.length - 1];
    if (this.bestEdit !== 'swap' && spelling.key.length < 6 && cells.kind[last] & DIGIT) return;
    if (
      dictionary.isSafe(typed) ||
      dictionary.isTypo(typed, spelling.key.slice(spelling.key.lastIndexOf(' ') + 1))
    )
      return;
    // A missing space explains "whoare" better than a misspelling does, but not "bullhit".
    const telling =
      spelling.entry.category === 'custom' ||
      (spelling.entry.prime && spelling.key.length > 6 && spelling.entry.severity !== 'severe');
    if (!telling && this.bestEdit !== 'swap' && dictionary.isRunOfWords(typed)) return;
    const layer = this.bestEdit === 'swap' ? 'transposition' : 'edit-distance';
    return { spelling, layer, liberties: 0, from, to: last + 1, wordFrom: from, wordTo: last + 1 };
  }

  private consider(spelling: Spelling, edit: Edit): void {
    const { best } = this;
    if (best && (this.bestEdit === 'swap' || (edit !== 'swap' && best.entry.rank <= spelling.entry.rank)))
      return;
    if (!this.wanted(spelling) || !allows(spelling, edit)) return;
    this.best = spelling;
    this.bestEdit = edit;
  }
}
