import { ALONE, after, before, endsClause, every, near, typed } from '../../list/context-patterns';
import type { LanguagePack } from '../../types';
import type { Pack } from '../pack';
import { groups } from './roots';
import { WORDS } from './words.generated';

const SCORN =
  '(?:brutt|lurid|schifos|maledett|fottut|dannat|stupid|pover|sudici)[oaie]|sporc(?:o|a|hi|he)|(?:pezzo|razza|branco|massa|mucchio|banda|manica) di|odio (?:i|gli|le)';
const ADDRESS = `(?:sei|siete|sembri|sembrate|che|zitt[oaie]|taci)(?: (?:proprio|solo|tutti))?(?: (?:un|uno|una|dei|degli|delle))?|(?:è|sono) (?:solo )?(?:un|uno|una|dei|degli|delle)`;
const AIMED = [
  after(SCORN),
  after(ADDRESS) + endsClause('e|che|come|ma|ahah\\w*'),
  before('di merda|del cazzo|schifos[oaie]|maledett[oaie]|come (?:te|voi)'),
];
/** An adjective as a noun: "un ritardato", but not "un volo ritardato". */
const AS_NOUN = after('un|uno|una|i|gli|dei|degli|quel|quello|quella|quei|quegli|quest[oaie]|tropp[ie]');
/** An order, where the same spelling is also a participle: "ammazzati!", but not "li hanno ammazzati". */
const AS_ORDER = [
  ALONE,
  `(?<=^|[,.!?] ?|\\b(?:ma|dai|allora|ora|e|tu|vai) )${endsClause('e|subito|pure|tu|che')}`,
];

const pack: Pack = {
  code: 'it',
  letters: 'àèéìíòóù',
  groups,
  respellings: ['ch:k ca:ka co:ko cu:ku', 'gli:j'],
  partners: {
    before:
      'un una il la che sto sti sta brutto brutta porca porco gran super mega stra testadi pezzodi figliodi',
    after: 'dimerda delcazzo totale',
  },
  innocent: {
    troia: [
      near(
        'guerra|cavallo|elena|ulisse|enea|achille|omero|iliade|assedio|priamo|ettore|greci|foggia|mura|antica',
      ),
      after('a|da|di|verso'),
    ],
    bastardo: [after('figli[oa]?|cane|spada|fratello')],
    zoccola: [near('topo|topi|fogna')],
    scopare: [near('pavimento|terra|scale|polvere|cortile|foglie|briscola|stanza')],
    figa: [after('molto|troppo|più|così|davvero|cosa|idea|storia')],
    ditalino: [near('pasta|minestra|brodo|ceci|fagioli')],
    crucco: [near('formaggio|salame')],
    polentone: [near('polenta|piatto')],
  },
  hostile: {
    ...every('cagna maiala battona porco', [...AIMED, ALONE]),
    ...every(
      'vacca verme carogna scimmia finocchio checca giudeo beduino mongolo minorato menomato invertito travone busone',
      AIMED,
    ),
    ...every('ritardato handicappato spastico storpio schifoso buffone', [...AIMED, AS_NOUN]),
    // Also a surname, and the colour in Spanish and Portuguese.
    negro: [
      ...AIMED,
      AS_NOUN,
      ALONE,
      after('il|le|ai|sono|sei|siete'),
      typed('negr(?:ett|acc|on)[a-z]{1,2}'),
    ],
    ...every('dannato maledetto', [...AIMED, ALONE, after('quel|quella|quei|quelle|quest[oaie]')]),
    // Also a mouthpiece, and a surname.
    bocchino: [after('(?:fare|fammi|fai|fa|fatto|faccio)(?: un| dei)?')],
    ...every('ammazzati suicidati impiccati sparati', AS_ORDER),
  },
  words: WORDS,
};

/**
 * Italian. Its list is model-labelled, and no native speaker has reviewed it.
 * @example createFilter({ languages: [it] }).test('che c4zzo fai') // true
 */
export const it: LanguagePack = pack;
