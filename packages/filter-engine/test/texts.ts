import fc from 'fast-check';
import { disguise } from '../src/disguise/index';

export const OPTIONS = {
  words: ['zorblat', 'free nitro', 'scam*', 'дурак', 'あほ', 'wtf?', { word: 'noob', severity: 'mild' }],
  allow: ['shit happens'],
};

const PIECES =
  `fuck Shit ASS hoe bi tch damn kill your self yourself go die you free nitro happens scam noob wtf class
  the pen is who re a I f u c k s h it t 5 1 dont ck sh bush mother fuker 's あほ \ud83d \udd25`.split(/\s+/);
const DISGUISES = ['bitch', 'zorblat', 'дурак', 'kill yourself'].flatMap((word) =>
  disguise(word, { count: 40 }),
);

export const PACK_PIECES =
  'puta coño con que de la bite le cul mer Scheiß arsch ist dick cu no хуй ху й сука cy ka на еб ал 6 ля suka é'.split(
    ' ',
  );

/** Entries, their pieces and their disguises, with everything that may come between them. */
export const texts = (mostParts, pieces = PIECES) =>
  fc
    .array(
      fc.oneof(
        { weight: 4, arbitrary: fc.constantFrom(...pieces) },
        { weight: 3, arbitrary: fc.constant(' ') },
        { weight: 2, arbitrary: fc.constantFrom(...'\n.,*-_!?$1|"(\u200b\u0301🔥') },
        { weight: 1, arbitrary: fc.constantFrom(...DISGUISES) },
        { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
      ),
      { maxLength: mostParts, size: 'max' },
    )
    .map((parts) => parts.join(''));
