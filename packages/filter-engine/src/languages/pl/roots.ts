import { each, endings, FIXED, type Group, oftenDisguised, root } from '../../list/root';

const MASCULINE = endings('- a owi em ie u y ów om ami ach');
/** After k, g and soft consonants. */
const VELAR = endings('- a owi iem u i ów om ami ach');
const SOFT = endings('- a owi em u e ów om ami ach');
const A = endings('a y ie ę ą o - om ami ach');
const KA = endings('ka ki ce kę ką ko ek kom kami kach');
/** For a noun in -ec, which loses its vowel. */
const EC = endings('iec ca cu cem cy ce ców com cami cach');
const EK = endings('ek ka ku kiem kowi ki ków kom kami kach');
const ADJECTIVE = endings('y a e ego emu ej ą ym ych ymi i');
const participle = (stem: string) => ADJECTIVE.map((ending) => stem + ending);
const past = (stem: string) => endings('ł ła ło li ły łem łam łeś łaś').map((ending) => stem + ending);
const AC = [...endings('ać am asz a amy acie ają aj ajcie anie'), ...past('a')];
const IC = [...endings('ić ę isz i imy icie ą - cie enie eni'), ...past('i'), ...participle('on')];
const JEB = [
  ...endings('ać ię iesz ie iemy iecie ią cie anie nąć nie nij nął nęła nięty nięta nięte nięci'),
  ...past('a'),
  ...participle('an'),
];
const PREFIX = '{za|wy|po|prze|przy|od|do|na|u|roz|w|o|pod}';

export const groups = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'kurw',
        [...A, ...endings('isko iszon ica ić iony')],
        'anywhere',
        'krwa, k{ó|o}rw{a|y|o}, kurła, qrwa',
      ),
      oftenDisguised('kurew', endings('ski ska skie sko stwo - ka ki'), 'anywhere'),
      oftenDisguised('pierdol', IC, 'anywhere', 'jprdl, japrdl, prdl, pierdziel{e|ę}'),
      oftenDisguised('{spierdal|wypierdal|zapierdal|pierdal}', [...AC, ''], 'anywhere', 'spierd, wypierd'),
      oftenDisguised('jeb', [...JEB, ...EC.map((ending) => `an${ending}`)], 'anySuffix', 'jbc, jbać'),
      oftenDisguised(`${PREFIX}jeb`, [...JEB, ''], 'anySuffix'),
      oftenDisguised('zajebi', endings('sty sta ste ście stego stej stą stym stych'), 'anySuffix'),
      oftenDisguised(
        '{chuj|huj}',
        [...SOFT, ...endings('ek ki nia ni nię')],
        'partners',
        'chj, {w|na|ni}chuj{|a}',
      ),
      oftenDisguised('{chujow|hujow}', [...ADJECTIVE, 'o'], 'anySuffix'),
      oftenDisguised('{ochuj|ohuj|wychuj}', [...past('a'), 'eć', 'ać', 'eli'], 'none'),
      oftenDisguised(
        'pizd',
        [...A, ...endings('eczka nąć owaty uś')],
        'anywhere',
        'piździe, piździel{ec|cu}',
      ),
      oftenDisguised(
        'gówn',
        [...endings('o a u em ie ami'), ...participle('ian')],
        'anySuffix',
        'guwn{o|a|em|ie}',
      ),
      root('zasran', [...ADJECTIVE, ...EC], 'none'),
    ],
  },
  {
    category: 'swearing',
    severity: 'mild',
    roots: [
      root('dup', endings('a y ie ę ą sko cia ami'), 'partners'),
      root('{|ze|po|na|ob|wy|o|prze}sr', [...AC, ...endings('ane any ana aczka acz')], 'none'),
      root(
        '{|s|o|wy|roz|po|za}pieprz',
        [...AC, ...endings('yć ę ysz ony ona one eni onych onego onym ył yła')],
        'none',
      ),
      root('{|o|za|na}szcz', endings('ać ał ała any yny'), 'none'),
      root('choler', [...endings('a y ę nie'), ...participle('n')], 'none'),
      ...each(
        FIXED,
        `pierdoły, {pierdzieć|pierdzi}, {zamknij|zamknijcie|zamknąć|stul|stulić} {mordę|mordy|ryj|ryje|pysk|dziób}, {idź|idźcie} do diabła, wal się`,
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'strong',
    roots: [
      oftenDisguised('{skurwysyn|skurwiel|sukinsyn}', [...MASCULINE, 'e', 'i'], 'anywhere'),
      oftenDisguised('{zjeb|pojeb}', [...MASCULINE, ...JEB], 'anySuffix'),
      oftenDisguised('dziw', KA, 'none'),
      oftenDisguised('su', endings('ka ki ce kę ką ko k kom kami kach'), 'none'),
      oftenDisguised('kutas', [...MASCULINE, 'iarz', 'ie'], 'anySuffix'),
      oftenDisguised('cwel', [...SOFT, 'i'], 'anySuffix'),
      oftenDisguised('cip', [...A, ...KA], 'none'),
      root('dup', EK, 'none'),
      root('szma', endings('ta ty cie tę tą to tami ciarz ciarze'), 'none'),
      root('gnoj', [...EK, 'u', 'e', 'ów'], 'none'),
      root('ścierw', endings('o a u em ami'), 'none'),
      root('zdzi', endings('ra ry rze rę rą ro r'), 'none'),
      root('fiu', endings('t ta tem cie ty tów'), 'none'),
      ...each(A, 'lafirynd, ladacznic, lampucer'),
      root('wywłok', endings('a o i'), 'none'),
      ...each(FIXED, `{psi|suczy} {syn|synu}, {ssij|obciągnij|possij} {mi|pałę}`),
    ],
  },
  {
    category: 'insult',
    severity: 'mild',
    roots: [
      root(
        'idio',
        endings('ta ty cie tę tą to ci tów tom tami tka tki tko tkę tyzm tyzmu tyczny tyczna tyczne'),
        'partners',
      ),
      root('debil', [...SOFT, ...endings('i ka ko ki izm izmu'), ...participle('n')], 'partners'),
      root('głup', [...EK, ...EC], 'none'),
      root('dur', endings('eń nia niu niem nie niów'), 'none'),
      root('dra', endings('ń nia niu niem nie ni niów niami'), 'none'),
      root('śmie', endings('ć cia ciu ciem ci'), 'none'),
      ...each(
        MASCULINE,
        'kretyn, palant, baran, matoł, frajer, cham, tuman, przygłup, bękart, złamas, przydupas, kutafon, patus',
      ),
      ...each(SOFT, 'imbecyl, gówniarz, ciul, pajac'),
      ...each(VELAR, 'tępak, bydlak, łajdak, gówniak, półmózg, bezmózg'),
      ...each(KA, 'kretyn, frajer'),
      ...each(A, 'łajz, mend, gnid'),
      ...each(FIXED, '{świnia|świnio|świnie}, gnój'),
    ],
  },
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised('czarnuch', [...VELAR, 'y', 'em'], 'anySuffix'),
      oftenDisguised(
        'peda',
        endings('ł ła łowi łem le ły łów łom łami łach łek łki lski lska lskie lstwo'),
        'none',
      ),
      oftenDisguised('cio', endings('ta ty cie tę tą to t tom tami'), 'none'),
      oftenDisguised('ciapa', endings('ty ta te ci tego tych tym tymi k ki ków'), 'partners'),
      // Race, nationality and religion.
      ...each(MASCULINE, 'bambus, asfalt, arabus, kacap, szwab'),
      ...each(VELAR, 'brudas, smoluch, parch'),
      ...each(EK, 'żółt, żyd'),
      root('skośnoo', endings('ki ka kie cy kiego kich kim kimi'), 'none'),
      ...each(
        FIXED,
        '{żydzior|żydziory}, {kozojebca|kozojebcy|kozojebców}, {gudłaj|gudłaja|gudłaju|gudłaje|gudłajów|gudłajem}, {mosiek|mośka|mośku|mośkiem|mośki|mośków}, {muslimy|muslimów}',
      ),
      // Sexuality and gender.
      ...each(SOFT, 'pedryl'),
      ...each(A, 'lesb'),
      ...each(
        FIXED,
        '{pedzio|pedzia|pedziów}, {homoś|homosia|homosiu|homosiem|homosie|homosiów}, {transik|transiki}',
      ),
      ...each(MASCULINE, 'babochłop'),
      ...each(VELAR, '{obojnak|obojniak}'),
      // Disability.
      ...each(ADJECTIVE, 'niedorozwinięt, upośledzon'),
      ...each(MASCULINE, 'down, mongoł, ułom'),
      ...each(FIXED, '{niedorozwój|niedorozwoju|niedorozwoje|niedorozwojów}, {kaleka|kaleko|kaleki}'),
    ],
  },
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      oftenDisguised(
        '{|wy|po|prze|za}ruch',
        [...endings('ać am asz ają aj anie any ana'), ...past('a')],
        'none',
      ),
      root('obciąg', endings('ać asz aj ara ary'), 'none'),
      ...each(FIXED, '{walić|walę|wali|zwal} konia, {zrób|zrobić|robi} {mi loda|loda}, zgwałcę {cię|ją|was}'),
    ],
  },
  {
    category: 'sexual',
    severity: 'mild',
    roots: each(
      FIXED,
      '{cycki|cycków|cyckami|cyce}, {porno|pornol|pornole}, {penis|penisa}, {bzykać|bzykanie}',
    ),
  },
  {
    category: 'harm',
    severity: 'strong',
    roots: each(
      FIXED,
      `{zabij|zabijcie} się, {powieś|powieście} się, {zdechnij|zdychaj|zdychajcie}, {obyś|żebyś} {zdechł|zdechła}, podetnij sobie żyły`,
    ),
  },
];
