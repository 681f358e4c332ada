import { DEED, DOER, each, FIXED, type Group, NOUN, oftenDisguised, root, VERB } from './root';

export const swearing = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'fuck',
        DEED,
        'anywhere',
        `fu{k|c|q|x|kc}+, fv{k|c}+, f{ck|k}+, fcuk+, phu{q|k}+, f{o|a|aw|uh}ck+, fxk, f{k|ck}{n|in|r|d}, fuh{k|q}+, fu{k|kk}{en|n}, fuxor, fu{k|ck}t, fucking, fukk, fucc,
        f{k|ck|kk}{ng|g|en}, {fck|fuc}u, fkc,
        {fuk|fuq|fck|fvk}z, {fuk|fuc|fuq|fck|fvk|fock|fcuk}{ings|eds}, {fk|phuc}{up|off|you|head|face|wit|tard|boy},
        {fok|fuch|fak|fuh|fug|foc|fawk|phok|phuc} {you|u|off|this|that}, fo{k|kk}{ing|in}, fuch{ing|in}, fuhck`,
      ),
      oftenDisguised(
        'shit',
        [...DEED, 'y', 'ier', 'iest'],
        'anySuffix',
        'sht, shyt+, shyte, shiet, shity, shited, shiting, sheeit, schit, shtty',
      ),
      oftenDisguised('ass', NOUN, 'secondWord', 'azz, a55, asz'),
      oftenDisguised(
        '{mother|motha|mutha}{fuck| fuck}',
        DOER,
        'anywhere',
        '{muther|mudda|mudder|muh|mo|mada|mader|mthr|mther|moth|mother|motha|mutha|m}{fuck|fuk|fck|fk}+, m{other|otha|utha|}{fkr|fckr}, {mother|motha|mutha|mada|madda|mudda}{feck|fock|fack|fak|f}+, fothermuck+, mthrfkr, mtherfker',
      ),
      oftenDisguised('bullshit', DEED, 'anywhere', 'b{u|}llsht'),
      oftenDisguised('piss', [...DEED, 'y'], 'secondWord'),
      root('arse', NOUN, 'partners'),
      oftenDisguised('bollock', NOUN, 'words', 'bollo{x|k}, bolluck, bollick, bolock'),
      root('mofo', [...NOUN, 'es'], 'partners'),
      root('fugg', ['ing', 'ed', 'ings', 'er', 'ers'], 'none'),
      ...each(VERB, 'clusterfuck, mindfuck, [horse|dog|bat|ape|chicken|jack]{shit|shite}, shitpost'),
      ...each(
        NOUN,
        `shithole, shitshow, shitstorm, shitload, shithouse, fuckup, fuckery, mfer, mf'er, f'er, f'ker`,
      ),
      ...each(
        FIXED,
        `stfu, shite, shitless, shitfaced, fugly, f'ed, {f'ing|f-ing}, f'n, mfs, mfing, mf'ing, foad`,
      ),
    ],
  },
  {
    category: 'swearing',
    severity: 'mild',
    roots: [
      root('damn', VERB, 'partners', 'dayum'),
      root('crap', [...DEED.filter((ending) => ending !== 's'), 'y', 'ier', 'iest'], 'partners'),
      root('{god|god }{damn|dam}', VERB, 'none', 'godamn'),
      ...each(
        FIXED,
        `hell, {damnit|dammit}, {goddamnit|goddammit|godamnit|godammit}, wtf, gfy, wth, omfg, lmfao, gtfo, ffs, jfc, idgaf,
        bullcrap, effing, fricking, friggin{g|}, frickin, [feck|fook]{|ing|in|er}, shat, sod off, f {you|off}, {half|half }assed, arsed, fml, mf`,
      ),
      ...each(NOUN, 'badass, kickass, turd'),
      ...each(VERB, 'bugger'),
    ],
  },
];
