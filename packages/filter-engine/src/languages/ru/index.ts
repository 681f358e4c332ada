import { after, before, endsClause, every, near, typed } from '../../list/context-patterns';
import type { LanguagePack } from '../../types';
import type { Pack } from '../pack';
import { groups } from './roots';
import { WORDS } from './words.generated';

const SCORN =
  '(?:туп|грязн|вонюч|проклят|поган|кончен|стар|жирн|чёртов|сран)(?:ый|ой|ая|ые|ий|ие|ых|их)|ненавижу';
const ADDRESS =
  '(?:ты|вы|сам|сама|он|она|они|вот|ну и|эти|этот|эта|какой|какая|какие)(?: (?:же|просто|что|все|и|реально))?';
const AIMED = [
  after(SCORN),
  after(ADDRESS) + endsClause('и|а|что'),
  before('(?:вонюч|поган|кончен|сран|туп|безмозгл)[а-я]{2,3}|ты|вы'),
];

const pack: Pack = {
  code: 'ru',
  letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  groups,
  // The two usual transliterations: "blyat" and "bljat", "huy" and "xuj".
  respellings: [
    'ж:zh х:h ц:c й:y ю:yu я:ya ё:yo',
    'ж:j х:x ц:ts й:i ю:ju я:ja ё:e',
    'ж:zh х:kh ц:z й:j ю:iu я:ia ё:jo ^е:ye',
    'ж:zh х:h ц:ts й:i ю:u я:ya ё:e',
  ].map(
    (pairs) =>
      `${pairs} а:a б:b в:v г:g д:d е:e з:z и:i к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f ч:ch ш:sh щ:sch ы:y э:e ь: ъ:`,
  ),
  lookAlikes: 'аa@α б6b вb гr дdg еe€ з3z иuiі кk мm нh оo0 пnπ рp сc$ тt уy хx× ч4 шw ьb я9',
  partners: {
    before: 'ты вы ну вот мега супер недо',
    after: 'ты вы же то нах бля',
  },
  innocent: {
    сука: [
      near('щенк[а-я]{1,3}|щенок|кобел[а-я]{1,3}|пород[а-я]{1,2}|вязк[а-я]|дерев[а-я]{1,3}|ветк[а-я]{1,2}'),
      typed('суку') + after('на'),
    ],
    сучка: [
      typed('сучья|сучки|сучье|сучками|сучку|сучке') +
        near('дерев[а-я]{1,3}|ветк[а-я]{1,2}|доск[а-я]{1,2}|сухие|кост[её]р[а-я]?'),
      after('без|ни'),
    ],
    ниггер: [typed('нигер[аеу]?|нигером')],
    тварь: [after('божья|божьи|всякая|каждой|живая|фантастические'), before('дрожащая|по паре')],
    чурка: [after('деревянн[а-я]{2}|берёзов[а-я]{2}'), near('дрова|топор[а-я]{0,2}')],
    лох: [before('несс[а-я]{0,6}|ломонд'), near('серебристый|узколистный')],
    урод: [after('не без')],
    отсоси: [near('насос[а-я]{0,2}|воздух[а-я]?|жидкост[а-я]{1,2}|яд')],
    гнида: [near('вши|вшей|педикул[её]з[а-я]?')],
    скотина: [after('домашн[а-я]{2}|кормить|пасти|для|держать')],
    соси: [before('леденец|конфету|таблетку')],
    'твою мать': [after('видел|видела|знаю|знал|встретил|про|на|за')],
  },
  hostile: every('козёл баран свинья овца петух укроп тупой', AIMED),
  words: WORDS,
};

/**
 * Russian, in Cyrillic, with Latin look-alikes and in transliteration. Its list is model-labelled, and no native
 * speaker has reviewed it.
 * @example createFilter({ languages: [ru] }).test('cyka blyat') // true
 */
export const ru: LanguagePack = pack;
