import { ALONE, after, before, endsClause, every, near, typed } from '../../list/context-patterns';
import type { LanguagePack } from '../../types';
import type { Pack } from '../pack';
import { groups } from './roots';
import { WORDS } from './words.generated';

const SCORN =
  '(?:verdammt|dreckig|dumm|blöd|elend|widerlich|ekelhaft|verfickt|hässlich)e[rsn]?|schei(?:ß|ss)|drecks|hasse';
const ADDRESS = 'du|ihr|(?:bist|seid)(?: (?:so|doch|echt|nur|voll))?(?: (?:ein|eine|ne|n))?';
const AIMED = [after(SCORN), after(ADDRESS) + endsClause('und|ey|alter|lol')];

const pack: Pack = {
  code: 'de',
  letters: 'äöüß',
  groups,
  respellings: ['ä:ae ö:oe ü:ue ß:ss', 'sch:sh ck:k er$:a'],
  partners: {
    before: 'du ihr ein eine voll ober riesen mega drecks dreck mist sau dumm dumme fett alte kleine',
    after: 'gesicht kopf fresse kind sohn loch sack haufen pack bande verein dich euch',
  },
  innocent: {
    depp: [after('johnny|lily rose|gegen|heard'), near('amber|heard|schauspieler')],
    ficken: [typed('ficks?') + near('diffusion|gesetz|adolf')],
    schlampe: [typed('schlampen') + after('zu|nicht')],
    möse: [typed('mosen?')],
    fresse: [after('ich'), before('ich')],
    verflucht: [after('wurde|wurden|ist|sind|hat|haben') + endsClause('und|von')],
    'bring dich um': [before('dich um (?:\\d|[a-zäöü]{2})')],
    'häng dich': [before('dich (?!auf(?! ?[a-z]))[a-z]+')],
    'töte dich': [after('ich') + near('spiel|runde')],
    'leck mich': [before('mich (?:nicht|ab)')],
    muschi: [near('katze|kater|kätzchen')],
  },
  hostile: {
    ...every('mohr fidschi bimbo luder', AIMED),
    penner: [...AIMED, ALONE, after('diese[rn]?|ein|so ein')],
    schwanz: [
      after('(?:lutsch|blas)[a-z]{0,3}(?: (?:meinen|seinen|deinen|den|mir|ihm))+'),
      before('lutschen|gelutscht|blasen'),
    ],
  },
  words: WORDS,
};

/**
 * German. Its list is model-labelled, and no native speaker has reviewed it.
 * @example createFilter({ languages: [de] }).test('so ein Sche1ßwetter') // true
 */
export const de: LanguagePack = pack;
