import { each, FIXED, type Group, NOUN, oftenDisguised, root, VERB } from './root';

export const insults = (): Group[] => [
  {
    category: 'insult',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'bitch',
        [...VERB, 'y', 'iest'],
        'anywhere',
        'b{ia|io|eo|ea|ya|yo|eeya|eeyo|eyo|iya|iyo|iz|e|y|}tch, btchs, bich, biach, biznatch',
      ),
      oftenDisguised(
        'cunt',
        [...NOUN, 'y', 'ing', 'ish'],
        'anySuffix',
        'kunt, qunt, khunt, qhunt, cvnt, kuhnt, cuhnt',
      ),
      oftenDisguised(
        'asshole',
        NOUN,
        'anywhere',
        `a{s|zz|z}hole, asswhole, ahole, a-hole, a'hole, asshoe, asshl`,
      ),
      oftenDisguised('dick', [...NOUN, 'less'], 'words', 'dik, dck, diq'),
      oftenDisguised('whore', [...NOUN, 'ed'], 'words', 'whoar, hoar, hore, whor'),
      oftenDisguised('slut', [...NOUN, 'y', 'ish'], 'words', 'sloot'),
      oftenDisguised('bastard', NOUN, 'words', 'bast{e|u|i|}rd, basta{d|rt}, ba{s|z}tad, barstard, bstrd'),
      oftenDisguised('twat', [...NOUN, 'y', 'ish'], 'anySuffix', 'twunt, twunter'),
      oftenDisguised('wanker', NOUN, 'words', 'wnkr'),
      oftenDisguised('hoe', NOUN, 'partners'),
      oftenDisguised('prick', NOUN, 'partners'),
      oftenDisguised('dickhead', NOUN, 'anywhere', 'dckhd, dikhead'),
      oftenDisguised('dumbass', NOUN, 'words', 'dumass'),
      oftenDisguised('jackass', NOUN, 'words', 'jackarse'),
      oftenDisguised('arsehole', NOUN, 'words'),
      oftenDisguised('shithead', NOUN, 'anywhere'),
      oftenDisguised('dipshit', [...NOUN, 'y', 'er'], 'anywhere'),
      oftenDisguised('douchebag', NOUN, 'words', 'd{ooch|oosh|uche|ouch|ch}bag'),
      root('douche', [...NOUN, 'y'], 'secondWord', 'doosh'),
      oftenDisguised('skank', [...NOUN, 'y'], 'partners'),
      root('wank', [...VERB, 'y'], 'partners'),
      root('{ho|hos|hoz}', FIXED, 'none'),
      ...each(
        NOUN,
        `[ass|arse][hat|wipe|clown|face|head|bag|wad|licker|kisser|muncher], [smart|fat|lard|wise|punk|lame]{ass|arse},
        fuck[face|head|wit|wad|boy|boi|tard|nut|stick], shit[bag|face|stain|heel|bird|kicker], {dumb|dum}{shit|shite}, gob{shit|shite},
        dick[face|weed|bag|hole], dick{wad|wod}, {knob|nob}{head|ead| head| face|end}, {knob|nob}ed, bellend, tosser, tosspot, thot, thottie, hoebag, slutbag, scumbag,
        [butthole|bumhole|bunghole], jagoff, jackoff, jerkoff, sonofabitch, sumbitch, whorehouse, whoreson, [pecker|penis|anus|turd][head|face|breath|banger|puffer], butt[face|munch|wipe], jerkwad, scrote,
        put{a|o}, pendej{o|a}, cabron, hijo de puta, {coochie|coochy}, hoochie, slapper, tramp, slag, bint, munter, minger, pisshead, pissant, cum dumpster`,
      ),
      ...each(FIXED, '{trailer|trailer park} trash, soab'),
    ],
  },
  {
    category: 'insult',
    severity: 'mild',
    roots: [
      root('idiot', [...NOUN, 'ic'], 'partners'),
      root('moron', [...NOUN, 'ic'], 'partners'),
      ...each(
        NOUN,
        'bish, cuck, imbecile, cretin, dimwit, halfwit, nitwit, dumbo, numbnut, butthead, schmuck, pillock, prat, bimbo, {pedo|paedo}, nonce, perv, hooker, redneck, libtard',
      ),
      ...each(FIXED, 'dickish, whoring, screw you, up yours, you suck'),
    ],
  },
];
