import { ALONE, after, before, endsClause, every, near, typed } from '../../list/context-patterns';
import type { LanguagePack } from '../../types';
import type { Pack } from '../pack';
import { groups } from './roots';
import { WORDS } from './words.generated';

const SCORN =
  'sales?|espèces? d(?:e|u)|bandes? de|putains? de|gros(?:ses?)?|pauvres?|foutue?s?|maudite?s?|déteste les|hais les|mort aux';
const ADDRESS = "(?:t['’ ]?es|tu es|vous êtes|ta gueule)(?: vraiment)?(?: (?:qu['’])?une?| des)?|quel(?:le)?";
const AIMED = [
  after(SCORN),
  "(?<=(?:espèces?|bandes?|putains?) d['’])",
  after(ADDRESS) + endsClause('et|qui|toi|mdr'),
  before('de merde|de mes deux|à la con|comme (?:toi|vous)'),
];
/** An adjective as a noun: "un attardé", but not "un passant attardé". */
const AS_NOUN = `${after('une?|ce|cet|cette|ces|des|les|trop de')}|(?<=(?<![a-zà-ÿ])l['’])`;
/** For an animal or a thing that may well be big or dirty. */
const CALLED = [
  after('espèces? de|bandes? de|putains? de'),
  after('sales?') + endsClause('et|qui|va'),
  ...AIMED.slice(2),
];

const pack: Pack = {
  code: 'fr',
  letters: 'àâçéèêëîïôùûüÿœæ',
  groups,
  respellings: ['qu:k ca:ka co:ko cu:ku', 'ain:in au:o ph:f ss:s'],
  partners: {
    before: 'un une le la les des sale gros grosse petit petite super',
    after: 'va toi tamere samere',
  },
  innocent: {
    cul: [before('de (?:sac|jatte|lampe|bouteille|poule|four)|sec|blanc')],
    chier: [typed('chie|chies') + near('tai|chi|nakamura|satonaka')],
    bâtard: [after('pain|chien|fils|frère|enfant|épée|écriture'), before('de (?:bourgogne|orléans)')],
    bite: [before("d['’]amarrage")],
    baiser: [
      typed('baisers?') +
        after('un|le|ce|du|au|de|des|les|premier|dernier|doux|petit|gros|long|tendre|mon|ton|son|bons?'),
      before('(?:la|les|sa|ses) (?:mains?|pieds?|joues?|front)|le (?:front|sol)'),
    ],
    branler: [typed('branlant')],
    nègre: [after('art|tête de|cap|revue'), before('littéraire')],
    négro: [typed('negros?'), before('spirituals?')],
    pisser: [typed('pisse') + before('vinaigre')],
    niquer: [after('pique')],
    tg: [after('sur|via|canal|groupe|mon|ton')],
    'tue toi': [before('toi (?:même )?(?:à|au)')],
    taré: [typed('tares?') + after('une|la|de|des|les|sa|ses|cette')],
    pute: [typed('pûtes')],
    gogol: [near('nicolas|nikolaï|écrivain|roman|russe|nouvelles?|revizor')],
    boche: [near('guerre|19[1-4]\\d')],
    maudit: [after('poètes?|rois?|artistes?|il|elle')],
  },
  hostile: {
    ...every('traînée ordure fumier pourriture bouffon blaireau racaille suceur enflure', [...AIMED, ALONE]),
    ...every('chienne tapette pédale tante raton macaque bridé rital romano métèque', CALLED),
    mongol: [...CALLED, after('gros(?:ses?)?|pauvres?') + endsClause('et|qui|va|toi')],
    ...every('attardé estropié demeuré dégénéré', [...AIMED, AS_NOUN]),
    chatte: [
      after('(?:l[eè]ch|bouff|d[eé]fonc|suc)[a-zé]{1,3}(?: moi)? (?:la|ma|ta|sa)'),
      before('à ta mère|de ta mère|mouillée'),
    ],
  },
  words: WORDS,
};

/**
 * French. Its list is model-labelled, and no native speaker has reviewed it.
 * @example createFilter({ languages: [fr] }).test('quel c0nnard') // true
 */
export const fr: LanguagePack = pack;
