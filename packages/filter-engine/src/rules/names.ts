import { isPartner } from '../list/partners';
import { PERSONAL_NAMES } from '../names/list';
import { FEW_LETTERS } from '../thresholds';
import type { Candidate } from './candidate';
import type { Rules } from './rule';

const LONGEST_FULL_NAME = 80;

/** Neither an everyday word nor half of an insult. */
const isNameLike = (c: Candidate, word: string) =>
  !c.dictionary.isCommon(word) && !c.listed(word) && !isPartner(word);

/** These apply only in `scanName`. */
export const NAMES: Rules = {
  laughter: {
    example: 'joao_kkkkk',
    spares: ({ cells, from, to, key, custom }) =>
      !custom && key === 'kkk' && cells.keys(from - 1, to + 1).includes('kkkk'),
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
