import { each, endings, FIXED, type Group, NOUN, oftenDisguised, root } from '../../list/root';

const ADJECTIVE = endings('- e er es en em');
const N = endings('- n');
const EN = endings('- en');
const ER = endings('- n in innen s');
const VERB = endings('en e st t te ten test end');

export const groups = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      oftenDisguised(
        '{scheiß|scheiss}',
        endings('e - en t er erei'),
        'anywhere',
        'scheis{|e}, scheise, schaisse, shice, scheiz{e|}',
      ),
      oftenDisguised(
        '{beschissen|verschissen|geschissen}',
        [...ADJECTIVE, 'ste', 'sten', 'ster'],
        'partners',
      ),
      oftenDisguised('fick', [...VERB, ...endings('- er ern erei')], 'words', 'fikk+, fik{|en} dich'),
      oftenDisguised('{verfickt|gefickt|abgefickt|abgefuckt|durchgefickt}', ADJECTIVE, 'partners'),
      oftenDisguised('arsch', endings('- es'), 'anySuffix', 'ärsche{|n}'),
      root('verarsch', [...VERB, '', 'ung'], 'none'),
      root('verpiss', [...VERB, ''], 'none'),
      ...each(
        FIXED,
        '{halt|halts|haltet} {die fresse|deine fresse|eure fresse|fresse|maul|dein maul|das maul|die schnauze}, hdf, leck mich am',
      ),
    ],
  },
  {
    category: 'swearing',
    severity: 'mild',
    roots: [
      root('kack', [...VERB, ''], 'secondWord'),
      root('verdammt', ADJECTIVE, 'none'),
      ...each(ADJECTIVE, '[verkackt|bekackt], [angepisst|bepisst], gottverdammt, verflucht'),
      ...each(VERB, '[ver|ab|an]kack, piss, ankotz'),
      ...each(
        FIXED,
        'fresse, {so ein|son|was für ein} mist, zum kotzen, {kotzt|kotzen} mich an, leck mich, zur hölle, zum teufel, {schiss|klugscheißer}',
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'strong',
    roots: [
      oftenDisguised('arschl', endings('och öcher öchern ochs'), 'anywhere', 'arschlo, aloch'),
      oftenDisguised('hurens', endings('ohn öhne öhnen ohns'), 'anywhere', 'hurnsohn, huansohn, uhrensohn'),
      oftenDisguised('{fotze|votze}', N, 'anywhere', 'fotz, fötzchen'),
      oftenDisguised('{wichser|wixer|wixxer}', ER, 'anywhere', 'wichsa, wixa, wikser'),
      oftenDisguised('schlampe', N, 'words'),
      oftenDisguised('hure', N, 'words'),
      oftenDisguised('nutte', N, 'words'),
      oftenDisguised('{missgeburt|mißgeburt}', EN, 'words', 'misgeburt, missi'),
      root('huso', NOUN, 'none'),
      root('bastard', endings('- e en s'), 'partners'),
      ...each(
        endings('- e en s'),
        '{drecks|dreck|mist}[kerl|stück|schwein|pack|vieh], {schweine|sau}hund, hurenkind, hurenbock',
      ),
      ...each(
        FIXED,
        '{drecks|dreck|mist|pott}{sau|säue}, {drecks|dreck}{sack|säcke}, flittchen, sackgesicht, {kackbratze|kackbratzen}, hackfresse',
      ),
      ...each(ER, 'schwanzlutscher, pisser, mutterficker, kinderficker, flachwichser'),
    ],
  },
  {
    category: 'insult',
    severity: 'mild',
    roots: [
      root('{idiot|vollidiot}', endings('- en in innen isch ische'), 'partners'),
      root('{depp|volldepp}', EN, 'none'),
      ...each(
        N,
        '{trottel|volltrottel}, penner, {schwachkopf|schwachköpfe}, {dummkopf|dummköpfe}, vollpfosten, {tussi|tusse}, luder, kinderschänder, hohlkopf, {spacko|spacke}',
      ),
      ...each(FIXED, '{blöde|dumme|fette} {kuh|sau|gans|ziege}, blödmann, abschaum, gesindel, geschmeiß'),
    ],
  },
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised('neger', ER, 'words'),
      oftenDisguised('{kanake|kanacke}', N, 'words', 'kanacken'),
      oftenDisguised('schwuchtel', N, 'anywhere', 'schwuchtl, schwuppe{|n}'),
      oftenDisguised('spast', endings('- i is en'), 'partners'),
      // Race, nationality and religion.
      ...each(
        N,
        `{ziegen|kamel|esel}{ficker|treiber}, kümmeltürke, {schlitzauge|reisfresser}, {spaghetti|knoblauch}fresser, {polacke|pollacke}, itaker, {musel|muselmane|muselmann}, zigeuner, ölauge,
        {saujude|drecksjude|judensau|judenschwein|judenpack|judensäue}, untermensch{|e}, kopftuchschlampe, buschmensch{|e}, {asylantenpack|ausländerpack|türkenpack}`,
      ),
      ...each(NOUN, 'bimbo, fidschi, {mohr|mohren}'),
      ...each(FIXED, '{ausländer|juden|türken} raus, {juda|jude} verrecke'),
      // Sexuality and gender.
      ...each(
        N,
        'transe, tunte, kampflesbe, {arschficker|hinterlader|popostecher}, {mannweib|mannsweib}{|er}, schwanzmädchen, {schwuli|schwulette}',
      ),
      // Disability.
      ...each(NOUN, 'mongo, behindi, {krüppel|krüppeln}, vollspast, downie'),
    ],
  },
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      root('{wichs|wix}', VERB, 'none'),
      oftenDisguised('titte', N, 'words'),
      ...each(N, 'möse, pimmel, {muschi|muschis}, schwanz'),
      ...each(
        FIXED,
        '{lutsch|lutscht} {meinen|mir den|mein} schwanz, blas mir einen, {einen|ein} runterholen, {bumsen|gebumst}, ich vergewaltige dich',
      ),
    ],
  },
  {
    category: 'sexual',
    severity: 'mild',
    roots: [
      ...each(NOUN, 'porno'),
      ...each(ADJECTIVE, 'notgeil'),
      ...each(VERB, 'masturbier'),
      ...each(FIXED, 'gevögelt'),
    ],
  },
  {
    category: 'harm',
    severity: 'strong',
    roots: each(
      FIXED,
      `{bring|bringt} {dich|euch} um, {häng|erhäng} dich, töte dich, geh sterben, {verreck|verrecke|verreckt} doch, ich hoffe du {stirbst|verreckst}`,
    ),
  },
];
