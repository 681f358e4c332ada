import type { Entry } from '../lexicon/lexicon';
import { matchesAt } from '../pattern';
import { ALONE, after, before, type Contexts, every, GAP, near, typed } from './context-patterns';

const ENDS_CLAUSE = String.raw`(?=[a-z]{1,24}\s{0,3}(?:$|[^\w\s'’-]|(?:and|but|who|that|lol|lmao|for|if|like|you|in|on|at|to|with)\b))`;

const SCORN =
  "f\\S{2,6}in[g']?|stupid|dumb|dirty|filthy|ugly|fat|damn|lil|common|useless|worthless|disgusting|bloody|nasty|stinking|pathetic|typical|bunch of|absolute|complete|total|utter|actual|literal|braindead|brainless";
const ADDRESS = `(?:you|u|ya|you'?re|you’re|ur|your|he'?s|he’s|she'?s|she’s|such|what|another)(?: (?:are|r|is))?(?: just)?(?: an?)?`;
/** A warning or a plea, but not "why don't you". */
const WARNING = `(?<!why )(?:don['’]?t|do not|not to|not|never|won['’]?t|you['’]?ll|you will|you['’]?d|could|might|would|gonna|going to|trying to|way to|almost|nearly|before you|or you|if you|did you)(?: (?:ever|go|just|actually|literally|probably|try to|want to|have to))?`;
const GROUPS =
  '(?:all )?(?:of )?(?:the |those |these )?(?:\\w+ing )?(?:jews|muslims|christians|hindus|sikhs|catholics|arabs|asians|africans|mexicans|indians|blacks|whites|gays|lesbians|immigrants|refugees|gypsies|women|men|(?:jewish|muslim|black|white|asian|gay|trans|disabled) (?:people|men|women|folks?))';
/** At the start of a clause, or as what someone should or will do. Not "they tried to kill all the …". */
const URGED = `(?:(?<=(?:^|[^\\w\\s'’])\\s{0,3})|${after("(?<!(?:they|he|she|to|would) )(?:should|must|let['’]?s|let us|(?:we|you|i) (?:need|have|ought|want) to|gotta|time to|(?:i|we) will|(?:i|we)['’]?ll|i say|just|please|pls|lol|go)(?: just)?")})`;
/** Where people are, so that "a chink in the team" is no gap. */
const COMPANY =
  'team|lobby|game|server|chat|class|room|school|group|party|office|house|car|store|shop|back|front|corner|video|picture|photo|call';

const NOT_SOMEONES = String.raw`(?<!\b(?:your|ur|my|his|her|an|dumb|fat|kiss|[a-z]{1,12}ing) )`;
const SUBTITLES = near('subtitles?|subs|srt|ssa|vtt|ffmpeg|libass|aegisub|mkv');

/** Where a near spelling of an entry is a name or a term. Its plain spellings never are. */
const INNOCENT_RESPELLED: Contexts = {
  bitch: [typed('bich') + near('ngoc|phuong|thuy|nguyen|tran')],
  cunt: [typed('cnut') + near('king|great|viking|danish|england'), typed('kunt') + before('u')],
  fuck: [
    typed('fockers') + after('meet the'),
    typed('fock') + before('states?|spaces?|operators?|matrix'),
    typed('fk|fck|fock|fux') +
      near('foreign key|constraint|primary key|pk|nguyen|tran|hartree|union|berlin|copenhagen'),
  ],
  twat: [typed('twatt') + near('orkney|shetland')],
};

/** Where an entry is an ordinary word or a name. */
const INNOCENT: Contexts = {
  ...INNOCENT_RESPELLED,
  ass: [
    // A format of subtitles.
    typed('ass') + NOT_SOMEONES + SUBTITLES,
    after('wild|smart as an|jawbone of an|(?:rode|riding|rides) (?:on )?an|ox and(?: the| an)?'),
    '(?<=(?:room|gate|seat|row|route|the|model|flat|block) )(?=a55)',
    typed('a55') + near('galaxy|samsung|cortex|sony|road|junction|traffic|phone|motorway'),
  ],
  bastard: [before('swords?|file|amber'), after('inglourious|inglorious')],
  jackass: [before('penguins?')],
  bish: [before('bash|bosh')],
  chink: [
    typed('chinks?') +
      before(`(?:in|between|through|under|above|behind) (?:the|its|his|her|their|an?)(?! (?:${COMPANY}))`),
    before(
      '(?:in|of) (?:\\S{1,14} ){0,2}(?:armou?r|\\w*light|hope|sky|blue|glass|glasses|coins|ice|metal|cups)|between',
    ),
    after('narrow|tiny|thin'),
  ],
  cock: [
    before(
      'a doodle|a-doodle|a-hoop|and bull|and-bull|crow\\w*|of the (?:walk|rock)|sure|robin|pheasants?|sparrows?|fights?|fighting|eyed|au vin|(?:the|your|his|her|my|a|an|its) (?:gun|pistol|rifle|hammer|head|eyebrow|ear)',
    ),
    after('weather|stop|shuttle|ball|pea|half|game'),
    near('roosters?|hens|the hen'),
  ],
  coon: [
    `(?=coon['’]?s age)`,
    after('maine|main|mr|mrs|ms|dr|carrie'),
    before('hounds?|dogs?|cats?|rapids|hunt\\w*|skin|creek|tracks'),
    near('squirrels?|o?possums?|raccoons?|skunks?'),
  ],
  cum: [
    before('laude|grano|hoc|gpa|sum|se|te|e|dividend'),
    after('magna|summa'),
    `${typed('cumming')}(?:${after('alan|mr|mrs|ms|dr')}|${near('georgia|ga')})`,
    after('kitchen|bedroom|office|study|bar|cafe|restaurant|shop|actor|singer|writer|driver|secretary|sofa'),
    '(?<=[a-z]{3}-)cum-[a-z]{3}',
    before('sum|prod|total|count|freq\\w*|returns?|distribution|probability'),
  ],
  dick: [
    after('moby|spotted|philip k\\.?|tom,?|uncle|mr\\.?|andy|private'),
    before('van dyke|cheney|tracy|grayson|clark|smith|wolf|whittington|turpin|cavett|durbin|vitale|butkus'),
    before('dastardly|and jane|and harry|sporting'),
    `(?=dick['’]?s sporting)`,
  ],
  dildo: [near('newfoundland')],
  dyke: [
    after("van|offa'?s|offa’s|devil'?s|devil’s|greg|dry stone"),
    `${after('the|sea')}(?!dykes? (?:is|are|that|who|bitch))`,
    near('flood\\w*|river|levee|canal|dutch|netherlands|holland|basalt'),
  ],
  fag: [
    before('ends?|breaks?|packets?|ash'),
    after('(?:pack|packet|box) of|(?:smoke|smoking|light|lit|bum|out for) a'),
  ],
  faggot: [before('and (?:peas|gravy|mash)|of (?:wood|sticks)')],
  gook: [after('gobbledy|gobblede|gobbly|jung|jeon|dong')],
  hoe: [
    after('garden|gardening|dutch|stirrup|rotary|wooden|stone|iron|gold|golden|diamond|netherite'),
    after('plymouth|row to|rake and|tally'),
    before('down|cakes?|the (?:garden|weeds|field|soil|rows?|beds?)'),
    near('garden|gardening|shovels?|rakes?|spade|pickaxe|soil|weeds|farmland|crops|seeds|minecraft'),
    near('tilling|weeding|craft(?:ed|ing)?|enchant\\w*'),
  ],
  homo: [
    before('sapiens?|erectus|habilis|naledi|neanderthalensis|floresiensis|economicus|ludens|deus|milk'),
    before('and lumo|lumo'),
    after('ecce|genus'),
  ],
  kaffir: [before('limes?|lily|lilies|corn')],
  lesbo: [
    typed('lesbos') + after('in|on|from|near|visit\\w*|(?:went|go|going|been|trip) to'),
    typed('lesbos') + near('islands?|isle|greece|greek|aegean|sappho|refugees?|ferry'),
  ],
  muzzie: [after('feel|feels|feeling|felt|bit|little|head is|still'), before('head|headed')],
  kike: [before('hernandez|hernández|garcia|garcía')],
  negro: [
    after('rio|río|united|cerro|soy|color|de|en'),
    before('leagues?|spirituals?|y|e|occidental|oriental|island'),
  ],
  // Tagalog for "please", also before an English verb.
  paki: [
    typed('paki') +
      before(
        'check|send|explain|share|add|read|delete|reply|answer|help|like|follow|message|pm|dm|fix|update|confirm|post|tag',
      ),
  ],
  prick: [
    before(
      '(?:your|my|his|her|their|the|a|up) (?:\\w+ )?(?:fingers?|thumbs?|skin|ears|conscience|balloon|bubble|pastry|potato\\w*|sausages?|dough)|of (?:a needle|the needle|(?!an? |the )\\w+)|tests?|holes|with a',
    ),
    after('pin|finger|needle|skin|small|slight|sharp|heel'),
  ],
  pussy: [before('cats?|willows?|riot|foot\\w*|galore')],
  retard: [
    typed('retards?|retarded|retarding') +
      before('(?:the )?(?:growth|spread|spark|timing|ignition|progress|development)'),
    after('en|fire|flame|ignition|timing'),
    // "Restart", less a letter.
    typed('retart(?:s|ed)?') + before('the|my|your|ur|it|from|now|again|later'),
    typed('retart(?:s|ed)?') + after('i|we|to|please|pls|try|tried|quick|already|after(?: a)?|needs?(?: a)?'),
    typed('retart(?:s|ed)?') +
      near('server|pc|computer|phone|router|app|bot|client|update|crash\\w*|reboot\\w*'),
  ],
  spic: [before('(?:and|n|&) span')],
  spaz: [
    typed('spastic') + before('colon|paralysis|cerebral|diplegia|quadriplegia|muscles?|paraplegia|bladder'),
  ],
  tit: [
    before('(?:for|4) tat'),
    typed('tit4tat'),
    after('blue|great|coal|marsh|willow|crested|tailed|bearded'),
  ],
  tits: [
    after('blue|coal|marsh|willow|crested|tailed|bearded'),
    near('birds?|feeder|nest|nesting|robins?|finches'),
  ],
  tranny: [near('engine|fluid|clutch|gearbox|transmission|rebuilt|automatic|manual|truck|motor')],
  // German and Dutch have borrowed it as the plain word for an outcry.
  shitstorm: [after('(?:k?ein|der|den|dem|des|dies|zum|im|vom|groß|riesig)(?:e[mnrs]?)?|een')],
  'kill yourself': [
    `(?!${near('nobody|no one|better off|favou?r|happier')})${after(WARNING)}`,
    '(?=kill \\w+ self[ -](?:doubt|esteem|confidence|worth|respect|control|pity|image))',
    '(?=kill \\w+ (?:with work|trying|over|working|laughing|doing|for (?:a|that|this) job))',
  ],
  'f you': [
    after('press|hit|key|the|an?|to|of|grade|vitamin|plan|f\\d*'),
    '(?=f you (?:can|want|have|are|do|don|think|need|get|like|know))',
    "(?<=[\\w'’°/-])",
  ],
  // Entries that match only in a name.
  ...every('auschwitz holocaust', [before('museum|memorial|remembrance|survivors?|history|education')]),
  nazi: [after('anti|grammar'), before('hunters?')],
  rape: [before('crisis|survivors?|awareness|seed')],
  sex: [after('same|safe|safer'), before('ed|education|pistols')],
  'hang yourself': [after(WARNING)],
  'go die': [
    after(
      "(?:i|we|he|she|they|i['’]?(?:ll|m|d|ma)|we['’]?ll|let me|lemme|let['’]?s|brb|gonna|time to|not|don['’]?t)(?: (?:will|would|might|can|just|now|gonna|should|to|want|wanna|going|need|have|and|then|only|always)){0,3}",
    ),
    '(?=go die (?:to|at|for|again|first|mid|top|bot)\\b)',
  ],
};

const SCORNED = `(?:${after(`${SCORN}|hate|kill|those|these|them|dem|too many`)}|${after(`${ADDRESS}(?<= an?|you)`)})${ENDS_CLAUSE}`;

/** Said to or of one person, where `SCORNED` would take "those mongols" too. */
const CALLED = `(?:${after(SCORN)}|${after(`${ADDRESS}(?<= an?|you)`)})${ENDS_CLAUSE}`;

/** Entries that are ordinary words, or words for who someone is, except where these hold. */
const HOSTILE: Contexts = {
  ho: [
    after(`${SCORN}|an?|dat|dis|this|these|dem|them|those|yo|ya|your|ur|side|my|that|you|u|fake|loyal`) +
      `(?!ho${GAP}(?:ho|hum|chi|scale|train))`,
  ],
  queer: [
    after(`${SCORN}|${ADDRESS}(?<= an?)|(?:is|was|like|be) an?`) + ENDS_CLAUSE,
    typed('queers') +
      `(?:${after(`${SCORN}|hate|kill|those|these|them|you|of|many`)}|${before('are (?:all|just|so|disgusting)|should|just')})`,
  ],
  cripple: [
    after(`${SCORN}|${ADDRESS}(?<= an?)|(?:is|was|like) an?`) + ENDS_CLAUSE,
    typed('cripples') +
      `(?:${after(`${SCORN}|hate|kill|those|these|them|you|of|many|no|all|for`)}|${before('are|should|just|can|have')})`,
  ],
  cracker: [after(`${SCORN}|white|racist|you|u|honky`) + ENDS_CLAUSE],
  'rape you': [after("will|i'?ll|i’ll|gonna|going to|imma|wanna|want to")],
  'death to': [`(?<!(?:the|of|and|from|brought|brings?|means?|meant) )${before(`to ${GROUPS}`)}`],
  'kill all': [URGED + before(GROUPS)],
  'rape kids': [after("(?:i|we)(?: (?:love to|like to|want to|wanna|will))?|i['’]?ll|let['’]?s")],
  'should die': [
    `(?=should|deserve)${after("you|u|you all|y’all|y'all")}`,
    after(`(?:^|all |think |that )${GROUPS}`),
  ],
  ...every('gaylord poon quim cooter hymie abeed greaseball', [SCORNED, ALONE]),
  // Also a part of the brain, and a tree.
  ...every('nigra bluegum', [SCORNED, ALONE]),
  troon: [SCORNED, ALONE, typed('troons')],
  abo: [SCORNED, typed('abbos?|abos') + ALONE],
  ...every(
    'blackie slapper spook mongrel tramp jihadi slanty gyp downie poof kraut hadji sheeny slag bint munter',
    [SCORNED],
  ),
  // The history of a people, and what some autistic people call themselves.
  ...every('mongol autist', [CALLED]),
  // Also names, teams, bands and words of other languages. Said alone, they are none of those.
  ...every(
    'redskin squaw injun whitey wop dago shylock sambo jigga jap yid coolie honky mong wog boong chinaman',
    [SCORNED, ALONE],
  ),
};

const compiled = new Map<string[], RegExp>();

function holds(rules: string[] | undefined, text: string, start: number): boolean {
  if (!rules) return false;
  let expression = compiled.get(rules);
  if (!expression) {
    expression = new RegExp(rules.join('|'), 'iy');
    compiled.set(rules, expression);
  }
  return matchesAt(expression, text, start);
}

/** "Dick Francis" and "ask Dick": capitalised like a name, and not after "a" or "my". */
const NAMED_DICK =
  /(?<!\b(?:[Aa]|[Mm]y|[Yy]our|[Hh]is|[Bb]ig|[Ss]uck|[Tt]he|[Tt]hat|[Ss]ome|[Yy]ou),? )(?:Dick [A-Z][a-z]{2,}(?<! (?:Head|Face|Pics?|Suck\w*|You|Move))\b|(?<=\b[a-z]+ )Dick\b)/y;

/** Everyday words of other languages. */
const HOMOGRAPHS = new Set(
  'ass cum dick douche fag ho hoe homo kike kys lesbo negro nig paki pissant poon prick retard shite slut tard tit'.split(
    ' ',
  ),
);

/** Spellings that are among the commonest words of some language: Indonesian "not", Turkish "very", Tagalog "please". */
const EVERYDAY_ELSEWHERE = new Set('cok dik ngga paki'.split(' '));

export const isEverydayElsewhere = (word: string): boolean => EVERYDAY_ELSEWHERE.has(word);

export const isHomograph = ({ word, language }: Entry): boolean => !language && HOMOGRAPHS.has(word);

function contextsOf({ word, category, language }: Entry, kind: 'innocent' | 'hostile'): string[] | undefined {
  const contexts = language?.pack[kind] ?? (kind === 'innocent' ? INNOCENT : HOSTILE);
  return category !== 'custom' && Object.hasOwn(contexts, word) ? contexts[word] : undefined;
}

export const needsHostileContext = (entry: Entry): boolean => contextsOf(entry, 'hostile') !== undefined;

/** Whether the words around it can spare the entry, even when it is spelled plainly. */
export const dependsOnContext = (entry: Entry): boolean =>
  needsHostileContext(entry) ||
  isHomograph(entry) ||
  (contextsOf(entry, 'innocent') !== undefined && !(entry.word in INNOCENT_RESPELLED));

export const isUsedAsInsult = (entry: Entry, text: string, start: number): boolean =>
  holds(contextsOf(entry, 'hostile'), text, start);

const SAID_ALONE = [ALONE];
export const isSaidAlone = (text: string, start: number): boolean => holds(SAID_ALONE, text, start);

export const hasInnocentSense = (entry: Entry, text: string, start: number): boolean =>
  (entry.word === 'dick' && matchesAt(NAMED_DICK, text, start)) ||
  holds(contextsOf(entry, 'innocent'), text, start);
