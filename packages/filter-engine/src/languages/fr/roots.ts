import { each, endings, FIXED, type Group, NOUN, oftenDisguised, root } from '../../list/root';

const E = endings('- e s es');
const EUR = endings('eur eurs euse euses');
const ER = endings('er e es ent ez ons é ée és ées ais ait aient ant erai era eras erais erait eront');

export const groups = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      oftenDisguised('putain', NOUN, 'anySuffix', 'ptn, ptin, putin de, putaing, ptain, put1'),
      oftenDisguised(
        'merd',
        [...ER.slice(1), ...endings('er ique iques eux euse euses ier iers asse ouille')],
        'partners',
        'mrd',
      ),
      oftenDisguised('emmerd', [...ER, ...EUR, ...endings('ement ements ante ants')], 'partners'),
      oftenDisguised(
        'chi',
        endings('er e es ent ez é ée ait ais ant ante ants antes asse eur eurs euse ure ures'),
        'none',
      ),
      root('foutre', FIXED, 'partners'),
      oftenDisguised('couill', endings('e es on ons onne onnes u'), 'partners', 'blc, balek, balec'),
      ...each(
        FIXED,
        `{ta|vos} {gueule|gueules}, {ferme|fermez} {ta|vos|votre} {gueule|gueules}, ftg, tg, vtff, {trou|trous} {du|de} cul, trouduc{|s}, {dans|de} ton cul,
        {m'en|men|s'en|t'en} {branle|branles|branlent}, rien à branler, tabarna{k|c|que}, {câlisse|calisse|criss|osti|ostie|esti} de`,
      ),
    ],
  },
  {
    category: 'swearing',
    severity: 'mild',
    roots: [
      root('bordel', NOUN, 'none'),
      root('cul', NOUN, 'none'),
      root('foutu', E, 'none'),
      ...each(
        NOUN,
        'dégueulasse, connerie, chiotte, saloperie, foutaise, foutoir, {foutage|foutage de gueule}',
      ),
      ...each(ER, 'déconn, piss, démerd'),
      ...each(
        FIXED,
        `{m'en|men|s'en|t'en|nous en|vous en} {fous|fout|foutent|foutais|foutait|foutons|foutez}, {fous|foutez} {le camp|moi la paix}, {te|se|vous} {fous|fout|foutez|foutent} de, osef, nom de dieu, {sa|ma|leur|leurs} {gueule|gueules}`,
      ),
      ...each(E, '[maudit|satané]'),
    ],
  },
  {
    category: 'insult',
    severity: 'strong',
    roots: [
      oftenDisguised('{connard|conard}', E, 'anySuffix', 'cnrd, connar, konar, conar'),
      oftenDisguised('{connasse|conasse}', NOUN, 'anySuffix'),
      oftenDisguised('salop', endings('e es ard ards iaud iauds'), 'partners', 'slp, salop, salo'),
      oftenDisguised('encul', [...endings('é ée és ées'), ...ER, ...EUR], 'anySuffix', 'ankul+, nkl'),
      oftenDisguised('pute', NOUN, 'partners', 'tepu, teupu'),
      oftenDisguised(
        '{fils|fille|filles|enfant|enfants} de {pute|putes|chien|chienne}',
        FIXED,
        'none',
        'fdp, fdps',
      ),
      oftenDisguised(
        'niqu',
        [...ER, 'eur', 'eurs'],
        'partners',
        'ntm, {nik|nk|nq} {ta|sa|tes|toi}, niktamere, niquetamere',
      ),
      oftenDisguised('bâtard', E, 'partners', 'btrd'),
      oftenDisguised('enfoir', endings('é ée és ées'), 'partners'),
      root('salaud', NOUN, 'partners'),
      root('{con|cons|conne|connes}', FIXED, 'none'),
      ...each(
        NOUN,
        'pétasse, {pouffiasse|poufiasse}, grognasse, garce, traînée, catin, chienne, radasse, {tchoin|tchouin}, {branleur|branleuse}, {suceur|suceuse}, {lèche cul|lèche bite}, {tête|têtes} de {nœud|noeud|bite}, sous merde, ducon, raclure, enflure',
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'mild',
    roots: [
      ...each(E, 'idiot, crétin, abruti, taré, cocu, demeuré, dégénéré'),
      ...each(
        NOUN,
        'imbécile, débile, {bouffon|bouffonne}, {blaireau|tocard}, ordure, fumier, pourriture, {cassos|cassosse}, pédo, {boloss|bolosse}, teubé, racaille',
      ),
    ],
  },
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised('pédé', NOUN, 'partners', '{pédéraste|pédoque}{|s}'),
      oftenDisguised('{nègre|négresse|négrillon}', NOUN, 'partners'),
      oftenDisguised('bougnoul', endings('e es - s'), 'anySuffix', 'bougnoul, gnoul{|e|es}'),
      oftenDisguised('youpin', E, 'partners', 'youtre{|s}, youde{|s}'),
      oftenDisguised('tarlou', endings('ze zes se ses'), 'partners'),
      oftenDisguised('gouin', endings('e es asse asses'), 'partners'),
      root('pd', FIXED, 'none'),
      // Race, nationality and religion.
      ...each(
        NOUN,
        `négro, bamboula, {bicot|bicote}, crouille, raton, {chinetoque|chintok|chinetok}, {niakoué|niakouée|niaque}, bridé, {face|faces} de {citron|craie}, {rital|macaroni}, boche, {schleu|chleuh},
        {romano|manouche|romanichel}, métèque, macaque, muzz, {sale|sales} {race|juif|juive|arabe|noir|noire|blanc|blanche|musulman|musulmane|chinois|gitan|immigré|étranger|gay|homo|lesbienne|trans|handicapé}, babtou`,
      ),
      // Sexuality and gender.
      ...each(
        NOUN,
        '{tafiole|tafiolle}, tantouze, {fiotte|fiote}, lopette, tapette, pédale, tante, travelo, {goudou|brouteuse}, féminazi{|e}, sidaïque, sodomite',
      ),
      // Disability.
      ...each(
        NOUN,
        '{gogol|gogole|golmon}, {mongolien|mongolienne}, {mongol|mongole}, {triso|trizo}, {attardé|attardée}, {estropié|estropiée}',
      ),
    ],
  },
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      oftenDisguised('bite', NOUN, 'none', 'teub'),
      root('bais', [...ER, 'able', 'eur', 'euse'], 'none', '{je|te|jte|on} bz, bz {ta|sa|tes|vos}'),
      root('branl', [...ER, 'ette', 'ettes'], 'none'),
      ...each(NOUN, 'chatte, foufoune, chibre, zob, partouze, {gode|godemiché}, turlutte'),
      ...each(
        FIXED,
        '{suce|sucer|sucez} {ma|moi la|mes} {queue|bite|boules}, suce moi, {taille|tailler|taillé} une pipe, je vais te violer',
      ),
    ],
  },
  {
    category: 'sexual',
    severity: 'mild',
    roots: [
      ...each(NOUN, 'nichon, nibard, porno, zizi'),
      ...each(FIXED, 'pénis'),
      ...each(ER, 'masturb, sodomis'),
    ],
  },
  {
    category: 'harm',
    severity: 'strong',
    roots: each(
      FIXED,
      `[suicide|tue|flingue] toi, {pends|pend} toi, {va|allez} {te|vous} {pendre|suicider}, {va|allez} crever, {j'espère|jespere} que tu {vas crever|crèves}`,
    ),
  },
];
