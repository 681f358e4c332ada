import { each, endings, FIXED, type Group, oftenDisguised, root } from '../../list/root';

const O = endings('o a i e');
const MASCULINE = endings('o i');
const A = endings('a e');
const E = endings('e i');
const ONE = endings('one ona oni');
const ARE = endings(`are o i a iamo ate ano ato ata ati ando ava avo avano erò erà erei ino
  arsi arti armi arlo arla arli arle arci arvi ami alo ala atevi`);
const ERE = endings(`ere o i e iamo ete ono uto uta uti ute endo eva erò erà utissimo utamente
  ersi erti ermi erlo erla erli ersene iti etevi imi ilo ila`);

export const groups = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'cazz',
        endings('o i ata ate one ona oni uto uta uti ute aro ari eggio eggiare etto'),
        'partners',
        'czz, caxxo, caxxi, {sti|sto|col|che|un}cazz{o|i}',
      ),
      oftenDisguised('merd', endings('a e oso osa osi ose accia acce ina ata ate aio'), 'partners', 'mrd'),
      oftenDisguised('{vaffancul|fancul|affancul}', endings('o'), 'anywhere', 'vafanculo, vffncl, fncl'),
      oftenDisguised('fott', ERE, 'partners'),
      oftenDisguised('minchi', endings('a e ata ate one ona oni'), 'partners', 'minkia'),
      root('incazz', [...ARE, 'oso', 'osa', 'atura'], 'none'),
      root('puttanat', A, 'none'),
      root('{stronzat|coglionat}', A, 'none'),
      // Blasphemy, which Italian takes for the worst swearing.
      oftenDisguised(
        '{porco dio|porcodio|porcoddio|dio porco|dio cane|dio boia|dio maiale|dio bastardo|dio ladro}',
        FIXED,
        'none',
        'orcodio, orcoddio',
      ),
      ...each(
        FIXED,
        `{porca madonna|porcamadonna|madonna maiala|madonna cane}, {porco|cristo} {gesù|cristo|cane},
        {mortacci|li mortacci} {tua|tuoi|vostri|sua}, {rompere|rompi|rompe|rompete|rotto|rotta} {le palle|il culo|i maroni}`,
      ),
    ],
  },
  {
    category: 'swearing',
    severity: 'mild',
    roots: [
      root('cul', endings('o i one ona'), 'partners'),
      root('{cag|cac}', endings('are ato ata ate ati ando arsi arti armi one ona oni asotto'), 'none'),
      root('pisci', endings('are o a ato ata ate ando arsi'), 'none'),
      root('sputtan', ARE, 'none'),
      ...each(O, 'dannat, maledett'),
      ...each(
        FIXED,
        `dannazione, {scoreggia|scorreggia|scoregge|scorregge}, che palle, porca {miseria|vacca|eva}, vaffa, {fuori|togliti|levati} dalle palle,
        {vai|va|andate|andare|vada|vadano} {al diavolo|all'inferno|a quel paese}, {chiudi|chiudete} {il becco|quella fogna}`,
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'stronz',
        [...O, ...endings('etto etta etti ette one oni issimo')],
        'anySuffix',
        'strnz',
      ),
      oftenDisguised('coglion', endings('e a i azzo azzi cello cella'), 'anySuffix', 'cojon{e|i|a}, cglne'),
      oftenDisguised('puttan', endings('a e ella elle one ona iere ieri'), 'anySuffix', 'pttn'),
      oftenDisguised('troi', endings('a e etta ette one ona aio'), 'partners'),
      oftenDisguised('bastard', [...O, 'ello', 'elli'], 'partners'),
      oftenDisguised('mignott', [...A, 'one', 'ona'], 'partners'),
      oftenDisguised('rottincul', MASCULINE, 'anywhere'),
      root('rincoglionit', O, 'none'),
      root('zoccol', endings('a e ona etta'), 'none'),
      root('cagn', A, 'none'),
      root('vac', endings('ca che'), 'none'),
      root('baldrac', endings('ca che'), 'none'),
      root('bagasc', endings('ia e'), 'none'),
      ...each(A, 'sgualdrin, batton, pompinar, bocchinar, maial'),
      ...each(O, 'segaiol'),
      ...each(
        FIXED,
        `{figlio|figlia|figli|figlie} di {puttana|troia|mignotta|cagna|zoccola}, {testa|teste|faccia|facce} di {cazzo|minchia|culo|merda},
        {pezzo|pezzi} di merda, {rotto|rotta|rotti} in culo, {lecca|bacia}{culo|culi}, {succhia|ciuccia|rompi|scassa}[cazzo|cazzi|minchia],
        {rompi|scassa}coglioni, mangiamerda`,
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'mild',
    roots: [
      root('idiot', endings('a i e'), 'partners'),
      root('imbecill', E, 'partners'),
      ...each(E, 'deficient, dement, fetent'),
      ...each(O, 'stupid, cretin, scem, cornut, sfigat, rimbambit, babbe, schifos'),
      ...each(ONE, 'cicci, cialtr, buff'),
      ...each(
        FIXED,
        '{pirla|pirloni}, {rompipalle|rompiballe}, feccia, {carogna|carogne}, {porco|porci}, {verme|vermi}',
      ),
    ],
  },
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised('negr', [...O, ...endings('etto etta etti accio acci one')], 'partners'),
      oftenDisguised('froc', endings('io i ia e etto etti ione ioni iaggine'), 'partners', 'frcio'),
      oftenDisguised('{ricchi|recchi}', endings('one oni oncello'), 'partners'),
      oftenDisguised('culatt', ONE, 'partners'),
      oftenDisguised('mongoloid', E, 'partners'),
      oftenDisguised('terr', ONE, 'none'),
      // Race, nationality and religion.
      ...each(O, 'giude, beduin'),
      ...each(
        FIXED,
        `{muso|musi} {giallo|gialli|nero|neri}, {vu cumprà|vucumprà}, bingo bongo, {mangiabanane|mangia banane}, {crucco|crucchi},
        {polentone|polentoni}, {sporco|sporca|sporchi} {ebreo|ebrea|ebrei}, {scimmia|scimmie}, {zingaraccio|zingaraccia|zingaracci}`,
      ),
      // Sexuality and gender.
      ...each(O, 'invertit'),
      ...each(ONE, 'bus, trav, {travi|tranvi}, lesbic'),
      ...each(
        FIXED,
        '{finocchio|finocchi}, {checca|checche}, {femminiello|femminielli}, {travello|travelli}, {lesbicaccia|lesbicacce}, {leccafiga|leccafighe}, {viado|viados}',
      ),
      // Disability.
      ...each(O, 'ritardat, handicappat, minorat, mongol, cerebroles, menomat'),
      ...each(E, 'subnormal'),
      ...each(FIXED, '{spastico|spastica|spastici|spastiche}, {storpio|storpia|storpi|storpie}'),
    ],
  },
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      oftenDisguised('incul', ARE, 'partners'),
      oftenDisguised('pompin', MASCULINE, 'partners'),
      oftenDisguised('sborr', [...ARE, 'one'], 'partners'),
      root('scop', endings('are ata ate arla arti armi arsi ami ato ava'), 'none'),
      ...each(MASCULINE, 'ditalin, bocchin'),
      ...each(
        FIXED,
        `{succhiamelo|ciucciamelo|leccamela}, {fregna|sorca}, {farsi|farmi|farti|fatti|faccio} {una sega|le seghe}, {ti|vi} {stupro|violento}`,
      ),
    ],
  },
  {
    category: 'sexual',
    severity: 'mild',
    roots: [
      ...each(
        FIXED,
        '{figa|fighe|fica}, {tette|tettona|tettone}, porno, {arrapato|arrapata|arrapati}, {trombare|trombata}',
      ),
      ...each(ARE, 'masturb'),
    ],
  },
  {
    category: 'harm',
    severity: 'strong',
    roots: each(
      FIXED,
      `{ammazzati|ammazzatevi}, {ucciditi|uccidetevi}, {suicidati|suicidatevi}, {impiccati|impiccatevi}, {sparati|sparatevi}, {devi|dovete} {morire|crepare} male,
      spero che tu {muoia|crepi}, tagliati le vene`,
    ),
  },
];
