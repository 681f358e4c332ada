import { ALONE, after, before, endsClause, every, near, typed } from '../../list/context-patterns';
import type { LanguagePack } from '../../types';
import type { Pack } from '../pack';
import { groups } from './roots';
import { WORDS } from './words.generated';

const SCORN =
  '(?:put|maldit|jodid|suci|asqueros|puñeter|estúpid)[oa]s?|pinches?|pedazo de|(?:panda|bola|montón|hatajo) de|odio a l[oa]s';
const ADDRESS =
  '(?:eres|sos|sois|seas|pareces|cállate|vaya|menud[oa]|so)(?: un[oa]?s?)?|(?:es|son|eres más que) un[oa]?s?';
const AIMED = [
  after(SCORN),
  after(ADDRESS) + endsClause('y|que|como|pero|jaja\\w*'),
  before('de mierda|de los cojones|del culo|asqueros[oa]s?|hij[oa]s? de|como (?:tú|vos|usted|ustedes)'),
];
/** An adjective as a noun: "un retrasado", but not "un vuelo retrasado". */
const AS_NOUN = after(
  '(?:un[oa]?s?|es[eao]s?|est[eao]s?|l[oa]s|el|otr[oa]s?|tant[oa]s|demasiad[oa]s)(?: (?:simple|pobre|complet[oa])s?)?',
);

const pack: Pack = {
  code: 'es',
  letters: 'áéíóúüñ',
  groups,
  joins: 'g+e:gue g+é:gué g+i:gui c+e:que c+é:qué c+i:qui',
  respellings: ['qu:k ca:ka co:ko có:kó cu:ku', 'll:y v:b ^h:', 'ado$:ao ados$:aos ido$:io'],
  partners: {
    before: 'un una el la los las super mega puto puta pinche eres tu mi tonto gran cara come chupa',
    after: 'madre mierda gorda gordo grande total',
  },
  innocent: {
    coño: [typed('conos?')],
    hostia: [
      near('misa|comunión|sacerdote|consagrad[ao]s?|eucaristía|cáliz|sagrada'),
      typed('ostia') + after('de|en|a'),
    ],
    pajero: [near('mitsubishi|modelo|montero')],
    pinche: [before('de cocina|aquí|en|sobre|el (?:enlace|botón|icono)'), after('de|como|se|que se')],
    verga: [near('mástil|vela|velas|navío|giovanni')],
    zorra: [near('uvas|fábula|cuervo|gallinas?|gallinero|madriguera|cachorros|ártica')],
    polla: [before('de agua|chilena|mundialista|futbolera|récords'), near('apuestas?|lotería|sorteo')],
    capullo: [
      before('de (?:rosa|seda|flor|la)'),
      near('orugas?|gusanos?|seda|flor|flores|larvas?|mariposas?|rosas?'),
    ],
    mamón: [near('fruta|frutas|papaya|árbol|cordero|lechón')],
    bastardo: [after('hij[oa]s?|hermanos?|espada|línea|letra')],
    gonorrea: [near('sífilis|clamidia|infección|enfermedad(?:es)?|síntomas|tratamiento|contagio|bacteria')],
    pija: [after('niña|chica|gente|zona|ropa|muy|tan|más')],
    chocho: [after('viejo|estoy|está|abuelo'), near('ceviche|altramuz')],
    escoria: [near('hierro|horno|metal|volcánica|fundición|cobre')],
    cipote: [after('el|un|ese|este')],
    mátate: [before('estudiando|trabajando|de risa'), typed('matate') + after('un|el')],
    muérete: [before('de (?:la )?(?:envidia|risa|ganas)')],
    'que te den': [before('te den (?!por)[a-z]+|(?:os|les) den (?!por)[a-z]+')],
    tortillera: [near('tortillas?|maíz|máquina|prensa')],
    pene: [typed('pené')],
  },
  hostile: {
    ...every('golfa fulana guarra baboso desgraciado tontito cornudo', [...AIMED, ALONE]),
    ...every('bobo retrasado tullido lisiado desviado afeminado', [...AIMED, AS_NOUN]),
    ...every(
      'moro mongolo invertido puñal trolo trava panchito joto gabacho conguito frijolero salvaje',
      AIMED,
    ),
    // A ladybird is feminine.
    mariquita: [...AIMED, after('(?:un|unos|el|los|ese|esos|este|estos|otro|demasiados)(?: simple)?')],
    perra: [...AIMED, ALONE],
  },
  words: WORDS,
};

/**
 * Spanish, of Spain and the Americas. Its list is model-labelled, and no native speaker has reviewed it.
 * @example createFilter({ languages: [es] }).test('vete a la m1erda') // true
 */
export const es: LanguagePack = pack;
