import { ALONE, after, before, endsClause, every, near, typed } from '../../list/context-patterns';
import type { LanguagePack } from '../../types';
import type { Pack } from '../pack';
import { groups } from './roots';
import { WORDS } from './words.generated';

const SCORN = '(?:maldit|nojent|imund|put)[oa]s?|bando de|cambada de|odeio';
const ADDRESS =
  'seus?|suas?|cala a boca|(?:você|vc|tu|ele|ela|vocês|vcs) (?:é|és|são)(?: u(?:m|ma|ns|mas))?|não passa de uma?';
const INSULTED = before(
  'de merda|do caralho|da porra|(?:nojent|imund|fedid|safad|escrot|maldit)[oa]s?|filh[oa]s? da|como (?:você|vc|tu|vocês)',
);
const AIMED = [after(SCORN), after(ADDRESS) + endsClause('e|que|mesmo|kk+'), INSULTED];
/** For an animal, which may be someone's own: "sua cadela" alone proves nothing. */
const CALLED = [
  after(SCORN),
  INSULTED,
  after('cala a boca|(?:você|vc|tu|ela) (?:é|és)(?: uma?)?') + endsClause('e|que'),
];
const BODY = [
  after('(?:chup|mam|enfi|lamb|engol|mostr)[a-z]{1,4}(?: (?:n?[oa]|um|uma|meu|minha|seu|sua|ess[ea]))+'),
  before('dur[oa]|gross[oa]|mole'),
];

/** Where "pau" is wood, or a fight. */
const STICK = before(
  'de|brasil|oco|que|d[ao] (?:barraca|bandeira|vassoura|fogueira|galinheiro)|quebr[a-z]+|com[ei][a-z]*|vai|torou|no gato|n[ao] (?:máquina|governo)',
);

const pack: Pack = {
  code: 'pt',
  letters: 'áàâãçéêíóôõú',
  groups,
  joins: 'g+e:gue g+i:gui c+e:que c+i:qui',
  respellings: ['qu:k ca:ka co:ko cu:ku', 'lh:li ch:x', 'o$:u e$:i', 'ão$:aum ndo$:no'],
  partners: {
    before: 'um uma que seu sua meu minha vai se mega super puta',
    after: 'mesmo nenhuma toda louca loka mano',
  },
  innocent: {
    cu: [typed('cu') + near('cobre|zn|fe|ag|átomos?')],
    cacete: [near('pão|padaria')],
    arrombado: [
      after(
        'portas?|cofres?|janelas?|cadeados?|fechaduras?|portão|caixas?|lojas?|carros?|casas?|foi|foram|sido|ser',
      ),
    ],
    piranha: [
      near('rios?|peixes?|pesca[a-z]*|aquário|amazônia|lago|cabelo|caldo|ataque|filme'),
      after('boi de'),
    ],
    retardado: [after('efeito|ação|voo|início|disparo|crescimento|tempo')],
    'meu pau': [before('pau de')],
    tarado: [before('por')],
    bastardo: [after('filh[oa]s?|irmãos?|espada')],
    escroto: [after('no|do|bolsa') + endsClause('e|ou')],
    cabrão: [near('cabras?|rebanho')],
    vadia: [after('vida|gata|cadela|mente')],
    marica: [typed('maricá')],
    buceta: [before('de (?:pandora|rapé)')],
    bicha: [after('na|numa|fazer|furar'), before('d[oa] (?:pão|supermercado|autocarro|correio)')],
    escória: [near('ferro|forno|metal|aço|vulcânica|cimento')],
    'se mata': [
      after('ele|ela|quem|que|não|gente|como|onde|e|alguém|homem|mulher'),
      before('mata (?:de|a|o|um|uma|trabalhando|estudando)'),
    ],
    'vai se matar': [
      after('ele|ela|quem|que|não|gente|você|vc|assim'),
      before('se matar (?:de|trabalhando|estudando)'),
    ],
    'homem bomba': [typed('homem-bomba|homens-bomba') + near('ataque|atentado|explo[a-z]+|mat[a-z]+')],
  },
  hostile: {
    ...every('corno desgraçado fuleiro nojento trouxa', [...AIMED, ALONE]),
    ...every('biscate selvagem', AIMED),
    anormal: [...AIMED, after('uma?|os|esses?') + endsClause('e|que|como')],
    ...every('cadela vaca galinha', CALLED),
    ...every(
      'macaco veado crioulo favelado negrinho fresco afeminado aleijado mongo mongolo trava tição macumbeiro zuco brazuco',
      AIMED,
    ),
    'cabeça chata': AIMED,
    ...every('broche pila', BODY),
    // Also a stick, a chick and a surname.
    pau: [...BODY, `${after('seu|n?o|n?esse|aquele')}(?!${STICK})`],
    pinto: [...BODY, `${after('meu|teu|n?o')}(?!${before('d[aeo]s?|amarelinho|piou|coelho|balsemão')})`],
    // Also verbs: "não rola", "a abelha pica".
    ...every('rola pica', [
      ...BODY,
      typed('piças?|pikas?'),
      `${after('minha|tua|sua|uma|essa|n?a|d[ae]|em|bela')}(?!(?:pica[ -]pau|rola[ -](?:bosta|brava)))`,
    ]),
  },
  words: WORDS,
};

/**
 * Portuguese, of Brazil and Portugal. Its list is model-labelled, and no native speaker has reviewed it.
 * @example createFilter({ languages: [pt] }).test('que m3rda') // true
 */
export const pt: LanguagePack = pack;
