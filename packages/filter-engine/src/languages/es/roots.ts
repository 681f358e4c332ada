import { each, endings, FIXED, type Group, NOUN, oftenDisguised, root } from '../../list/root';

const O = endings('o a os as');
const ON = endings('ón ona ones onas');
const ES = endings('- es');
const BIG = [...O, ...endings('azo aza azos azas ito ita itos itas ete illo illa ísimo ísima')];
const AR =
  endings(`ar o as a amos áis an é aste ó aron aba abas aban aré ará arán aría e es emos en ando ado ada ados adas
  arse arte arme arlo arla arle arlos arlas arles arnos ate ame ala alo ense ándose ándote ándome`);
const ER =
  endings(`er o es e emos éis en í iste ió ieron ía ían eré erá erán a as amos áis an iendo ido ida idos idas idamente
  erse erte erme erlo erla erle erlos erles ernos ete eme ase anse eos`);

export const groups = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'mierd',
        endings('a as ita itas oso osa osos osas ero era eros ón'),
        'anywhere',
        'mrd, mrda, mierd, mielda, miarda',
      ),
      oftenDisguised('jod', ER, 'partners', 'jdr, jodio, jodia, jodanse'),
      oftenDisguised('coñ', endings('o os azo azos'), 'none', 'conio, conyo'),
      oftenDisguised(
        'ching',
        [...AR, ...endings('adera aderas ao aos ón ona ones')],
        'partners',
        'chngd, chinga{tu|tumadre}',
      ),
      oftenDisguised('coj', endings('ones ón onudo onuda onudos onazos'), 'partners', 'cohones'),
      oftenDisguised('verg', endings('a as azo azos ota'), 'partners', 'vrg, vrga, alv'),
      root('putad', endings('a as'), 'none'),
      root('pute', endings('ar a an ando ado ada aba o'), 'none'),
      root('pinche', NOUN, 'partners'),
      ...each(
        FIXED,
        `{me|nos} {cago|cagamos} en, mecag{o|uen|oen}, {a|por} tomar por {culo|el culo|saco}, {que|q} {te|le|os|les} {den|follen} por,
        {la |}concha {de tu|de su|tu|de la} {madre|hermana|lora|mare}, conchetu{madre|mare}, conchatu{madre|mare}, conchesu{madre|mare}, ctm, csm, ptm, lpm, lptm, {no|que no} mames,
        {me|te|le|nos} la {suda|pela|pelan|sopla}`,
      ),
    ],
  },
  {
    category: 'swearing',
    severity: 'mild',
    roots: [
      root('cag', [...AR, ...endings('ón ona ones adera alera')], 'none'),
      root('cul', endings('o os azo ito'), 'partners'),
      root('maldit', O, 'none'),
      root('puñeter', O, 'none'),
      ...each(
        NOUN,
        'carajo, {hostia|ostia}, puñeta, chorrada, mamada, {huevada|webada}, boludez, {cagarro|zurullo}',
      ),
      ...each(AR, 'acojon, descojon, encabron'),
      ...each(
        FIXED,
        `{vete|váyanse|idos} {al diablo|al infierno|al cuerno|a la porra}, {hasta|toca|tocar|tocando|tocan} {los huevos|las pelotas}, que {te|os|les} den, {meado|meada|mearse|mear}`,
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'put',
        [
          ...endings('a o as os'),
          ...endings('ita itas ito ón ona ones illa azo ísima ísimo ero eros ería anga'),
        ],
        'partners',
      ),
      oftenDisguised(
        '{hijo|hija|hijos|hijas} de {puta|la gran puta|perra|la chingada|mil putas}',
        FIXED,
        'none',
        'hdp, hdps, hdpt, hdpta, hdpm, hdspm, hdtpm, hdlgp, hjdpt, hijo{|e|de|s}puta{|s}, {hijue|jue|ijue|hije}puta{|s}, hpta, hijadeputa',
      ),
      oftenDisguised(
        'cabr',
        [...ON, ...endings('onazo onaza onazos onada onadas oncete')],
        'partners',
        'cbrn',
      ),
      oftenDisguised('gilipoll', endings('as a ez eces'), 'anywhere', 'jilipollas, gilipoyas, gilipuertas'),
      oftenDisguised('pendej', [...BIG, ...endings('ada adas ez')], 'anywhere', 'pndj{|o|a}'),
      oftenDisguised('zorr', endings('a as ita itas ón upia'), 'partners'),
      oftenDisguised('{culer|culiad|culead}', O, 'partners', 'culia{o|os}, qlo, qliao'),
      oftenDisguised('{malparid|malnacid}', O, 'partners'),
      root('perr', endings('a as'), 'none'),
      root('capull', endings('o a os as'), 'none'),
      root('mam', [...ON, 'onazo'], 'none'),
      ...each(O, 'bastard, pelotud, conchud, pajer, ojetud, mierdos'),
      ...each(
        NOUN,
        `ramera, furcia, golfa, fulana, guarra, pelandusca, ojete, gonorrea, {mama|chupa|come|sopla|traga}[verga|polla|pija|pito], {mama|chupa}{huevo|guevo|güevo|webo},
        [come|traga]mierda, [lame|chupa]culo, cara{culo|polla|verga|pija|chimba}, tontopolla, calienta{polla|bragueta}`,
      ),
      ...each(FIXED, '{tu|su} puta madre, {me cago en|cago en} {tus|sus} muertos'),
    ],
  },
  {
    category: 'insult',
    severity: 'mild',
    roots: [
      root('idiot', endings('a as ez eces'), 'partners'),
      root('imbécil', ES, 'partners'),
      ...each(
        O,
        'estúpid, bob, cretin, tarad, bolud, babos, mamarrach, cornud, malfollad, pringad, gilipich, zopenc, desgraciad',
      ),
      ...each(ON, '{huev|güev|we|web}, cag'),
      ...each(NOUN, 'canalla, porquería, salvaje, tocapelota, soplagaita, lerdo, mequetrefe, escoria'),
    ],
  },
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised(
        'maric',
        [...ON, ...endings('a as onazo onazos onada onadas oncito o os')],
        'partners',
        'mrcn, marikon, marika',
      ),
      oftenDisguised('sudac', endings('a as o os'), 'partners'),
      oftenDisguised('negrat', endings('a as o os'), 'partners'),
      oftenDisguised('subnormal', ES, 'partners'),
      root('retrasad', O, 'none'),
      root('mongol', endings('o a os as ito ita itos oide oides'), 'none'),
      // Race, nationality and religion.
      ...each(
        O,
        'panchit, mor, negrac, mayat, gitanuz, sudamierd, machupich, tiraflech, mongólic, gabach, boliguay, venec, chinorr',
      ),
      ...each(
        NOUN,
        `{moromierda|moraco|moraca}, conguito, {espalda mojada|espaldas mojada}, {frijolero|frijolera}, gachupín, {bolita|bolitas} de mierda, cabecita negra,
        {perro|cerdo|rata} {judío|judía}, judiaco, {follacabra|folla cabra}, {indio|india} {pata rajada|patarrajada}, comeperro, sudaquilla`,
      ),
      // Sexuality and gender.
      ...each(O, 'marimach, travel, travuc, jot, trol, desviad, invertid, afeminad'),
      ...each(
        NOUN,
        'bollera, tortillera, machorra, mariquita, {bujarra|bujarrón|bujarrone}, julandrón, sarasa, {muerdealmohada|muerde almohada}, soplanuca, {maraco|maricueca}, puñal, mariposón, bollaca, trava, feminazi, {sidoso|sidosa}, sodomita',
      ),
      // Disability.
      ...each(O, 'tullid, lisiad, mogólic, oligofrénic, tontit'),
      ...each(FIXED, '{retrasado|retrasada|retrasados|retrasadas|deficiente|deficientes} {mental|mentales}'),
    ],
  },
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      oftenDisguised('foll', [...AR, ...endings('ador adora able')], 'partners'),
      oftenDisguised('poll', endings('a as ón azo aza'), 'partners'),
      root('cule', endings('ar ando o a as arte'), 'none'),
      ...each(
        NOUN,
        'chocho, panocha, pija, poronga, pichula, cipote, lefa, {chúpamela|chúpala|chupármela|mámamela}, {pajearse|pajeo|pajote|pajillero}',
      ),
      ...each(
        FIXED,
        `{chúpame|cómeme|mámame} {la|el|los} {pija|pito|huevos|rabo|concha}, {hacerse|hacerme|hacerte|hazte|hago|hace|haciéndome} una paja, te voy a violar`,
      ),
    ],
  },
  {
    category: 'sexual',
    severity: 'mild',
    roots: [
      ...each(NOUN, 'teta, tetona, pene, {cachonda|cachondo}, porno, consolador, puticlub'),
      ...each(AR, 'masturb'),
    ],
  },
  {
    category: 'harm',
    severity: 'strong',
    roots: each(
      FIXED,
      `suicídate, mátate, muérete, ahórcate, pégate un tiro, córtate las venas, ojalá {te mueras|se mueran|te maten|te violen}`,
    ),
  },
];
