import { each, FIXED, type Group, NOUN, oftenDisguised, root } from './root';

/** Words for who someone is are never listed. The few that are also slurs count only in a hostile context. */
export const slurs = (): Group[] => [
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised(
        'nigger',
        [...NOUN, 'ish'],
        'anywhere',
        'ni{gg|qq}{ur|or|ar|ir|r}, ni{qq|cc|kk|bb}er, nig{re|r}, higger, niggra, nicka, ngger, nggr, neeger, kneegrow, knigger, nig nog{|s}, n1ger, n{i|1}g3r',
      ),
      oftenDisguised(
        'nigga',
        NOUN,
        'anywhere',
        'ni{gg|cc|qq|kk}{ah|uh}, ni{cc|qq|kk|bb|gg}a, niggu, higga, nig{a|ah|uh}, ngga, nucca, nukka, nyugga, nigg, nig{gy|gie}',
      ),
      oftenDisguised(
        'faggot',
        [...NOUN, 'y', 'ry'],
        'anywhere',
        'fag{ot|it|et|ut}, fagg{it|et|ut|at|o|t}, fgt, faig{|t}, fggt, fegg{it|et|ot}',
      ),
      oftenDisguised('fag', [...NOUN, 'y', 'ing'], 'secondWord', 'phag, fagg'),
      oftenDisguised(
        'retard',
        [...NOUN, 'ed'],
        'words',
        'r{a|i|u}tard, ret{o|u}rd, {reetard|retart|rtard|rtrd}+',
      ),
      oftenDisguised('tranny', NOUN, 'partners', 'trannie'),
      oftenDisguised('kike', NOUN, 'partners', 'kyke'),
      oftenDisguised('chink', [...NOUN, 'y'], 'partners'),
      oftenDisguised('spic', NOUN, 'partners', 'spick, spik'),
      oftenDisguised('dyke', [...NOUN, 'y'], 'partners', 'dykey'),
      oftenDisguised('wetback', NOUN, 'words', 'wet-back, wet backs'),
      root('coon', [...NOUN, 'ies', 'ery'], 'partners'),
      root('gook', [...NOUN, 'y'], 'partners'),
      root('nig', NOUN, 'partners', 'nignig'),
      root('tard', [...NOUN, 'ed'], 'partners'),
      root('paki', NOUN, 'partners'),
      root('homo', NOUN, 'partners'),
      root('jigaboo', NOUN, 'words', 'jig{ga|ger|gy|i}boo, jig{a|ga}bu, jigabo, jigro'),
      root('negro', [...NOUN, 'es', 'id', 'ids'], 'partners', 'nigro'),
      // Race, nationality and religion.
      ...each(
        NOUN,
        `{niglet|nigglet|niglette}, {negress|nigress|niggress}, {nigaboo|niggaboo}, dindu, mudskin, nigra, bluegum, bootlip, boonga, {moolie|moulie|mulignan}, ginzo, bohunk, {jigger|jigga} boo,
        jewbagel, pajeet, slopehead, gook eye, jewbag, holohoax,
        [wop|jap|dago][head|face|bag|hole|boy], jew[head|hole|tard], [dune|sand] coon, sand monkey,
        {wigger|wigga|whigger}, {darkie|darky|darkey}, {blackie|blacky}, sambo, {golliwog|gollywog}, wog,
        {pickaninny|picaninny}, [porch|sand|rice] monkey, jungle bunny, spear chucker, moon cricket, tar baby, cotton picker, groid, sheboon, boong,
        {kaffir|kaffer}, abeed, {abo|abbo}, beaner, taco [head|bender], border [hopper|bunny], greaseball, dago, polack, jap, chinaman, ching chong,
        {slanteye|slant eye}, {zipperhead|zipper head}, coolie, {raghead|rag head}, {towelhead|towel head}, dothead, diaper head, camel {jockey|jocky|fucker},
        curry muncher, {muzzie|muzzy}, mudslime, muzrat, rapefugee, heeb, yid, hymie, shylock, {jewboy|jew boy}, christ killer, oven dodger, zhid,
        injun, redskin, squaw, {gyppo|gippo|gypo}, pikey, {honky|honkey|honkie}, peckerwood, whitey, cracka, cracker, half breed, mud shark, wop, jigga, spook, mongrel, jihadi, slanty, gyp, kraut, {hadji|haji}, sheeny`,
      ),
      ...each(FIXED, 'white trash, [heil hitler|sieg heil], gas the jews, chinamen, china virus, slant eyed'),
      // These count only before the name of a group, which is itself never listed.
      ...each(
        FIXED,
        '{kill|gas|exterminate|lynch|hang|burn|shoot|slaughter|murder|nuke} {all|the}, death to',
      ),
      // Sexuality and gender.
      ...each(
        NOUN,
        `{shemale|she-male}, ladyboy, troon, {lesbo|lezbo|lezzie|lezzer|lezzy}, bulldagger, queer[bait|hole|bag|face|head|wad|tard], transtard, {bulldyke|bull dyke|bulldike}, {poofter|pooftah}, batty [boy|man],
        gay[lord|wad|tard|bo], gay wad, fudge packer, [butt|bum|anal|anus|turd|fanny] [pirate|bandit|burglar], [butt|bum] boy, {knob|nob|sausage} {jockey|jocky|jokey}, pillow biter,
        shirt lifter, nancy boy, bum chum, {rump ranger|rump rider}, bufter, gay[bob|do], heshe, poof, sodomite, queer`,
      ),
      ...each(FIXED, '{fudge packing|packing fudge}'),
      // Disability.
      ...each(
        NOUN,
        `mong, mongoloid, mongol, {spaz|spazz|spacker|spastic}, window licker, cripple, autist, {downie|downy}, ragtard`,
      ),
    ],
  },
];
