import { DEED, DOER, each, FIXED, type Group, NOUN, prime, root, VERB } from './root';

export const swearing = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      prime(
        'fuck',
        DEED,
        'anywhere',
        `fu{k|c|q|x|kc}+, fv{k|c}+, f{ck|k}+, fcuk+, phu{q|k}+, f{o|a|aw|uh}ck+, fxk, f{k|ck}{n|in|r|d}, fuh{k|q}+, fu{k|kk}{en|n}, fuxor, fu{k|ck}t, fucking, fukk, fucc, fckng,
        {fuk|fuq|fck|fvk}z, {fuk|fuc|fuq|fck|fvk|fock|fcuk}{ings|eds}, {fk|phuc}{up|off|you|head|face|wit|tard|boy}`,
      ),
      prime(
        'shit',
        [...DEED, 'y', 'ier', 'iest'],
        'leading',
        'sht, shyt+, shyte, shiet, shity, shited, shiting, sheeit, schit, shtty',
      ),
      prime('ass', NOUN, 'compounds', 'azz, a55, asz'),
      prime(
        '{mother|motha|mutha}{fuck| fuck}',
        DOER,
        'anywhere',
        '{muther|mudda|mudder|muh|mo|mada|mader|mthr|mther|moth|mother|motha|mutha|m}{fuck|fuk|fck|fk}+, m{other|otha|utha|}{fkr|fckr}, {mother|motha|mutha}{feck|fock|fack|f}+, fothermuck+, mthrfkr, mtherfker',
      ),
      prime('bullshit', DEED, 'anywhere', 'b{u|}llsht'),
      prime('piss', [...DEED, 'y'], 'compounds'),
      root('arse', NOUN, 'partners'),
      prime('bollock', NOUN, 'words', 'bollo{x|k}, bolluck, bollick, bolock'),
      root('mofo', [...NOUN, 'es'], 'partners'),
      root('fugg', ['ing', 'ed', 'ings', 'er', 'ers'], 'none'),
      ...each(VERB, 'clusterfuck, mindfuck, [horse|dog|bat|ape|chicken|jack]shit, shitpost'),
      ...each(
        NOUN,
        `shithole, shitshow, shitstorm, shitload, shithouse, fuckup, fuckery, mfer, mf'er, f'er, f'ker`,
      ),
      ...each(FIXED, `stfu, shite, shitless, shitfaced, fugly, f'ed, f'ing, f'n, mfs, mfing, mf'ing, foad`),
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
