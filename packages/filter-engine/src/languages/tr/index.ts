import { ALONE, after, before, endsClause, every, near, typed } from '../../list/context-patterns';
import type { LanguagePack } from '../../types';
import type { Pack } from '../pack';
import { groups } from './roots';
import { WORDS } from './words.generated';

const SCORN =
  'pis|adi|aşağılık|şerefsiz|aptal|salak|lanet|amk|koduğumun|kodumun|seni|sizi|ulan|lan|tam bir|be';
const AIMED = [
  after(SCORN) + endsClause('ya|lan|amk|aq|seni'),
  before('herif[a-zı]{0,6}|oğlu|mısın(?:ız)?|misin(?:iz)?|musun(?:uz)?|müsün(?:üz)?'),
  typed('[a-zçğıöşü]{2,9}s[ıiuü]n(?:[ıiuü]z)?'),
];
/** The writer tells the two letters apart, so an "i" is no "ı" from an English keyboard, nor a capital one. */
const KNOWS_DOTLESS = String.raw`(?:(?<=ı.{0,80})|(?=.{0,80}ı)|(?=\S{0,3}İ))`;

const pack: Pack = {
  code: 'tr',
  // The capital of "i" is "İ", which turns into "i" and a dot above.
  letters: 'çğıöşüâîûi\u0307',
  groups,
  respellings: ['ş:sh ç:ch', 'k:q', 'ğ:'],
  partners: {
    before: 'pis adi lan ulan seni amk',
    after: 'herif oglu cocugu cocuklari kurusu kafali lan misin',
  },
  innocent: {
    // Without its marks it is an English word, "öç" is revenge, and "şike" is match-fixing.
    oç: [typed('[oö]c[a-zı]{0,4}|öç[a-zı]{0,4}')],
    piç: [typed('pic(?:s|i|in|e|le|ten)?')],
    göt: [typed('got(?:e|le|te|ten|ler[a-z]{0,3}|lar[a-z]{0,3})?')],
    sikmek: [typed('ş[a-zçğıöşü]+')],
    sıçmak: [typed('sic(?:ar|ti|tim)')],
    puşt: [typed('pust[au]')],
    kıç: [near('gemi[a-z]{0,4}|tekne[a-z]{0,4}|güverte[a-z]{0,4}')],
    yarrak: [typed('yara[kğ][a-zı]{0,4}') + near('silah|zırh')],
  },
  hostile: {
    sikti: [`${KNOWS_DOTLESS}(?!ş)`],
    ...every('mal hıyar davar sığır hayvan köpek eşek pislik domuz öküz özürlü mongol spastik', AIMED),
    // Amina is a name.
    amını: [typed('amı[a-zı]+')],
    // Also a cheese, and without its mark a form of "to strain".
    kaşar: AIMED.map((context) => typed('kaşar[a-zı]{0,6}') + context),
    kıro: [...AIMED, ALONE],
  },
  words: WORDS,
};

/**
 * Turkish. Its list is model-labelled, and no native speaker has reviewed it.
 * @example createFilter({ languages: [tr] }).test('s1ktir git') // true
 */
export const tr: LanguagePack = pack;
