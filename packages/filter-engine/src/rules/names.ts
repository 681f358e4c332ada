import { isPartner } from '../list/partners';
import { PERSONAL_NAMES } from '../names/list';
import { LETTER } from '../normalize/fold';
import { matchesAt } from '../pattern';
import * as T from '../search/transformations';
import { FEW_LETTERS, LONG_ENTRY, LONGEST_FULL_NAME, LONGEST_NAME_RUN } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

/** Neither an everyday word nor half of an insult. */
const isNameLike = (c: Candidate, word: string) =>
  !c.dictionary.isCommon(word) && !c.listed(word) && !isPartner(word);

/** The letters in which it lies, as they were before the name was divided. */
function runOf({ cells, context, wordFrom, wordTo }: Candidate): string {
  const continues = (at: number) =>
    at > 0 && at < cells.length && (cells.kind[at] & LETTER || context.view.isGuessedSpace(cells.start[at]));
  let from = wordFrom;
  let to = wordTo;
  while (continues(from - 1) && to - from < LONGEST_NAME_RUN) from--;
  while (continues(to) && to - from < LONGEST_NAME_RUN) to++;
  return cells.keys(from, to).replaceAll(' ', '');
}

/** A long surname or place, and one more word: "tom" + "dickson", "dallas" + "pics". */
function isNameAndWord(c: Candidate, run: string): boolean {
  const { dictionary } = c;
  const isName = (word: string) =>
    word.length >= LONG_ENTRY && dictionary.isSafe(word) && isNameLike(c, word);
  const isWord = (word: string) => dictionary.isSafe(word) && !c.listed(word) && !isPartner(word);
  for (let at = FEW_LETTERS; at <= run.length - FEW_LETTERS; at++) {
    const first = run.slice(0, at);
    const second = run.slice(at);
    if ((isName(first) && isWord(second)) || (isWord(first) && isName(second))) return true;
  }
  return false;
}

/** An initial and a surname: "CUnterberger". */
const INITIAL_AND_NAME = /[A-Z]{2}[a-z]{6}/y;

/** These apply only in `scanName`. */
export const NAMES: Rules = {
  laughter: {
    example: 'joao_kkkkk',
    spares: ({ cells, from, to, key, custom }) =>
      !custom && key === 'kkk' && cells.keys(from - 1, to + 1).includes('kkkk'),
  },
  'name-and-word': {
    example: 'tomdickson81',
    spares(c) {
      if (c.custom || (c.distinctive && c.spelling.exact) || c.has(T.SUBSTITUTED | T.MASKED)) return false;
      if (c.compound && matchesAt(INITIAL_AND_NAME, c.context.view.text, c.start)) return true;
      const run = runOf(c);
      return run.length > c.key.length && isNameAndWord(c, run);
    },
  },
  'personal-name': {
    example: 'Semen Petrov',
    spares(c) {
      const { cells } = c;
      if (c.custom || !c.direct || !PERSONAL_NAMES.has(c.key) || cells.length > LONGEST_FULL_NAME)
        return false;
      const others = `${cells.keys(1, c.from)} ${cells.keys(c.to, cells.length)}`.match(/[a-z]+/g) ?? [];
      const words = others.filter((word) => word.length >= FEW_LETTERS);
      return words.length > 0 && words.every((word) => isNameLike(c, word));
    },
  },
};
