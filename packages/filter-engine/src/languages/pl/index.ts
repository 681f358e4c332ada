import { after, before, endsClause, every, near, typed } from '../../list/context-patterns';
import type { LanguagePack } from '../../types';
import type { Pack } from '../pack';
import { groups } from './roots';
import { WORDS } from './words.generated';

const SCORN =
  '(?:jeban|pierdolon|pieprzon|cholern|zasran|brudn|głup|głupi|tęp|star|wstrętn|parszyw|śmierdząc|zwykł|pospolit)(?:y|a|e|i|ych|ego|ym|ą)|(?:banda|bando|stado)|nienawidzę|jebać';
const ADDRESS =
  '(?:ty|wy|jesteś|jesteście|co za|ale z ciebie|to|ten|ta|te|tych|tego)(?: (?:dla mnie|tylko|zwykłym|zwykłą|niczym innym jak))*';
const AIMED = [
  after(SCORN),
  after('ty|wy'),
  after(ADDRESS) + endsClause('i|a|że|jak|xd'),
  before('jeban[yaei]|pierdolon[yaei]|jak (?:ty|wy)'),
];

const pack: Pack = {
  code: 'pl',
  letters: 'ąćęłńóśźż',
  groups,
  respellings: ['ó:u rz:ż', 'w:v', 'ku:q'],
  partners: {
    before: 'ty wy no o a ale ja ten ta to mega super',
    after: 'ci mu wam mac ty sie cie',
  },
  innocent: {
    suka: [
      near('pies|psa|psy|psów|szczeni[a-ząę]{1,5}|ras[ayę]|miot|hodowl[aię]|cieczk[aęi]|owczark[a-z]{1,3}'),
      // "To like" in Indonesian and Malay.
      near('aku|saya|kamu|yang|tidak|gak|juga|banget|sama'),
    ],
    pedał: [
      near(
        'rower[a-zó]{0,4}|gaz[u]?|hamul[a-z]{2,4}|sprzęgł[ao]|fortepian[a-z]{0,2}|gitar[a-zę]{1,2}|łańcuch[a-z]?|kierownic[a-zę]|wci[sś][a-ząęćł]{2,7}|naci[sś][a-ząęćł]{2,7}',
      ),
      typed('pedals?|pedale'),
    ],
    ciota: [typed('ciocie|cioci[ęą]')],
    szmata: [
      near(
        'podłog[a-zę]{1,2}|wytrze[a-zć]{1,3}|mokr[aąe]|wiadr[a-z]{1,2}|kurz[u]?|stare|wyciera[a-zćł]{0,3}',
      ),
    ],
    gnojek: [typed('gnoju') + after('do|z|w|od|kupa|kupie|zapach')],
    ścierwo: [near('sęp[a-zy]{0,2}|padlin[a-zę]')],
    cholera: [near('epidemi[aięą]|dżum[aęy]|tyfus[u]?|zachorowa[a-zćłń]{1,4}|zmar[a-zł]{1,3}')],
    obciągać: [near('sukienk[aęi]|skórą|spódnic[aęy]|materiałem')],
    mosiek: [near('imię|imieniem|kupiec|karczmarz')],
    gnida: [near('wesz|wszy|włos[a-zó]{1,3}|wszawic[aęy]')],
    szwab: [near('szwabi[ia]|klaus')],
  },
  hostile: {
    // Only a person is called by the vocative.
    ...every('baran cham tuman śmieć świnia bękart pajac gnój', [
      ...AIMED,
      typed('śmieciu|smieciu|świnio|swinio|chamie|pajacu'),
    ]),
    ...every(
      'bambus asfalt brudas parch down mongoł kaleka upośledzony niedorozwinięty żółtek obojnak',
      AIMED,
    ),
  },
  words: WORDS,
};

/**
 * Polish. Its list is model-labelled, and no native speaker has reviewed it.
 * @example createFilter({ languages: [pl] }).test('o kurw4') // true
 */
export const pl: LanguagePack = pack;
