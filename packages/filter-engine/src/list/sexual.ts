import { DOER, each, FIXED, type Group, NOUN, oftenDisguised, root, VERB } from './root';

export const sexual = (): Group[] => [
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      oftenDisguised('cock', NOUN, 'words', 'cawk, cok, kawk'),
      oftenDisguised('pussy', NOUN, 'words', 'puss{i|ay}, pusy, puzzy, poosy, pssy, pussee'),
      oftenDisguised('cocksuck', DOER, 'anywhere', '{cok|cuk|cuck|coc}{suck|suk}+, c{o|}cksckr'),
      oftenDisguised('tits', FIXED, 'partners'),
      oftenDisguised('titty', NOUN, 'words', 'tiddy, tity'),
      oftenDisguised('cum', [...NOUN, 'ing'], 'secondWord', 'cumz, cvm'),
      oftenDisguised('blowjob', NOUN, 'words'),
      oftenDisguised('dildo', [...NOUN, 'es'], 'words'),
      root('jizz', [...VERB, 'y'], 'words', 'jiz, jism, jizm, gizz'),
      root('tit', FIXED, 'partners'),
      root('clit', [...NOUN, 'y'], 'partners'),
      root('milf', NOUN, 'partners'),
      ...each(
        NOUN,
        `[hand|rim|foot|tit]job, [rim|tit] job, cumshot, gangbang, {bukkake|bukake}, creampie, [butt|anal|anus] plug, cameltoe,
        {nutsack|nut sack}, poontang, {punani|punany|poonani|punanny}, poon, cooch, cooter, minge, quim, schlong, {choad|chode}, queef, chocha, gloryhole,
        [meat|beef] curtain, dingleberry, smegma, fellator, {kid|kiddy|kiddie} {diddler|fiddler}, pedobear, jailbait,
        ballbag, fannyflap, fanny flap, {splooge|spooge}, cumdump, panooch, {cunnie|cunny}, clunge, felcher, donkey punch, poop chute, dirty sanchez, cleveland steamer`,
      ),
      ...each(
        FIXED,
        `{suck|sucks|sucked|sucking} {me|him|you} off,
        [suck|lick|eat] my [balls|nuts|d|dong|knob|willy|penis], {beat|beating} {my|your|his} meat, deepthroat{|ing|ed}, felching,
        {cunnilingus|cunilingus}, {analingus|anilingus}, fellatio, gangbang{ed|ing}, sit on my face, {buttsex|butt sex}, {buttrape|butt rape}{|d}, fingerbang{|ed|ing}, ball gravy,
        {blow|blew|blowing} {my|your|his} load, rape {you|u},
        {rape|molest} {kids|children|babies|women|little girls|little boys}`,
      ),
      ...each(
        ['er', 'ers', 'ing'],
        `{muff|muf|muffin} div, [muff|carpet|rug|butt|bum|knob|nob|snatch|penis|pecker|anus] [munch|lick],
        [knob|nob|pole|penis|dong] [gobbl|smok|suck], [knob|nob|penis] eat, [ball|balls|scrotum] [lick|suck|gargl], [willy|wang|weiner] [whack|wack|wrangl], [bum|butt] [drill|bang|pound]`,
      ),
      ...each(
        NOUN,
        'muff dive, salad tosser, anal hole, turd cutter, baby batter, [pork|mutton] sword, [bearded|hairy] clam',
      ),
    ],
  },
  {
    category: 'sexual',
    severity: 'mild',
    roots: [
      root('porn', [...NOUN, 'o', 'os'], 'words', 'pr0n'),
      root('boob', [...NOUN, 'ies'], 'partners', 'bewb'),
      root('penis', NOUN, 'partners'),
      ...each(
        NOUN,
        'blow job, ballsack, circlejerk, vagina, anus, boner, orgasm, orgy, pecker, vibrator, threesome, pornhub',
      ),
      ...each(VERB, 'cockblock, masturbate, ejaculate, shag'),
      ...each(
        FIXED,
        '{jerk|jerks|jerked|jerking|jack|jacking|whacking} off, fap{|ping|ped}, anal, horny, hentai, semen, masturbation, ejaculation, send nudes',
      ),
    ],
  },
];
