import type { Entry } from '../match/lexicon';
import { type Finding, STRETCHED } from '../match/trail';
import { matchesAt } from '../text/pattern';

// Each rule is a regular expression, tried at the first character of the match.
const GAP = String.raw`[\s_-]{1,3}`;
const TYPED = String.raw`[^\s_.,!?-]{1,24}`;
const spacedOrHyphened = (words: string) => words.replaceAll(' ', '[ -]');
const after = (words: string) => `(?<=(?<![a-z])(?:${spacedOrHyphened(words)})${GAP})`;
const before = (words: string) => `(?=${TYPED}${GAP}(?:${spacedOrHyphened(words)})(?![a-z]))`;
const typed = (forms: string) => `(?=(?:${forms})(?![a-z]))`;
const near = (words: string) => String.raw`(?:(?<=\b(?:${words})\b.{0,40})|(?=.{0,50}\b(?:${words})\b))`;
const ENDS_CLAUSE = String.raw`(?=[a-z]{1,24}\s{0,3}(?:$|[^\w\s'’-]|(?:and|but|who|that|lol|lmao|for|if|like|you|in|on|at|to|with)\b))`;

const SCORN =
  "f\\S{2,6}in[g']?|stupid|dumb|dirty|filthy|ugly|fat|damn|lil|common|useless|worthless|disgusting|bloody|nasty|stinking|pathetic|typical|bunch of";
const ADDRESS = `(?:you|u|ya|you'?re|you’re|ur|your|he'?s|he’s|she'?s|she’s|such|what|another)(?: (?:are|r|is))?(?: just)?(?: an?)?`;
const NEGATION = `(?:don'?t|don’t|not|never|won'?t|won’t|will|you'?ll|you’ll|could|might|would|can|gonna|to|almost|nearly|before you|or you|if you)(?: \\w{2,8})?`;
const DUTCH_OR_NORDIC =
  'och|är|det|inte|jag|ikke|og|på|att|har|til|snart|een|het|niet|ik|je|jij|zijn|jeg|meg|deg|ett';

/** Where an entry is an ordinary word or a name. */
const INNOCENT: Record<string, string[]> = {
  ass: [
    after('wild|smart as an|jawbone of an'),
    '(?<=(?:room|gate|seat|row|route|the|model|flat|block) )(?=a55)',
    typed('a55') + near('galaxy|samsung|cortex|sony|road|junction|traffic|phone|motorway'),
  ],
  bastard: [before('swords?|file|amber'), after('inglourious|inglorious')],
  bitch: [typed('bich') + near('ngoc|phuong|thuy|nguyen|tran')],
  bish: [before('bash|bosh')],
  chink: [
    before(
      '(?:in|of) (?:\\S{1,14} ){0,2}(?:armou?r|light|sunlight|daylight|hope|wall|curtains?|door|glass|glasses|coins)',
    ),
  ],
  cock: [
    typed('cok') + near('bir|bu|ve|ben|sen|ama|daha|iyi|guzel|güzel|var|yok|tesekkurler'),
    before(
      'a doodle|a-doodle|a-hoop|and bull|and-bull|crow\\w*|robin|pheasants?|sparrows?|fights?|fighting|eyed|au vin|(?:the|your|his|her|my|a|an|its) (?:gun|pistol|rifle|hammer|head|eyebrow|ear)',
    ),
    after('weather|stop|shuttle|ball|pea|half|game'),
    near('roosters?|hens|the hen'),
  ],
  coon: [after('maine|main|mr|mrs|ms|dr|carrie'), before('hounds?|dogs?|cats?|rapids|hunt\\w*|skin|creek')],
  cum: [
    before('laude|grano|hoc|gpa|sum|se|ar|te|e|va|dividend'),
    after('magna|summa'),
    `${typed('cumming')}(?:${after('alan|mr|mrs|ms|dr')}|${near('georgia|ga')})`,
    near('și|să|este|esti|ești|sunt|faci|pentru|merge'),
    '(?<=[a-z]{3}-)cum-[a-z]{3}',
  ],
  cunt: [
    typed('kunt') + near(`${DUTCH_OR_NORDIC}|u|wel|ook`),
    typed('cnut') + near('king|great|viking|danish|england'),
  ],
  dick: [
    after('moby|spotted|philip k\\.?|tom,?|uncle|mr\\.?|andy|private'),
    before(
      'van dyke|cheney|tracy|grayson|clark|smith|wolf|whittington|turpin|cavett|durbin|vitale|butkus|dastardly|and jane|and harry|sporting',
    ),
    `(?=dick['’]?s sporting)`,
    near('ist|nicht|und|ich|sehr'),
    `${typed('dik')}(?:${near(`${DUTCH_OR_NORDIC}|dik`)})`,
  ],
  dildo: [near('newfoundland')],
  douche: [near('une|la|ma|je|prendre|sous|de|onder|ik')],
  dyke: [
    after("van|offa'?s|offa’s|devil'?s|devil’s|greg|dry stone"),
    `${after('the|sea')}(?!dykes? (?:is|are|that|who|bitch))`,
    near('flood\\w*|river|levee|canal|dutch|netherlands|holland|basalt'),
  ],
  fag: [
    near('er|og|ikke|norsk|skolen'),
    before('ends?|breaks?|packets?|ash'),
    after('(?:pack|packet|box) of|(?:smoke|smoking|light|lit|bum|out for) a'),
  ],
  faggot: [before('and (?:peas|gravy|mash)|of (?:wood|sticks)')],
  fuck: [
    typed('fockers') + after('meet the'),
    typed('fk|fck|fock|fux') +
      near('foreign key|constraint|primary key|pk|nguyen|tran|hartree|union|berlin|copenhagen'),
  ],
  gook: [after('gobbledy|gobblede|gobbly|jung|jeon|dong')],
  hoe: [
    after(
      'garden|gardening|dutch|stirrup|rotary|wooden|stone|iron|gold|golden|diamond|netherite|plymouth|row to|rake and|tally',
    ),
    before('down|cakes?|the (?:garden|weeds|field|soil|rows?|beds?)'),
    near(
      'garden|gardening|shovels?|rakes?|spade|pickaxe|soil|weeds|farmland|crops|seeds|minecraft|tilling|weeding|craft(?:ed|ing)?|enchant\\w*|gaat|laat|het|niet|jij|je|ik|een|voor|moet|zijn|dat is|ook|maar|jullie|wij|kan',
    ),
  ],
  homo: [
    before(
      'sapiens?|erectus|habilis|naledi|neanderthalensis|floresiensis|economicus|ludens|deus|milk|and lumo|lumo',
    ),
    after('ecce|genus'),
  ],
  kaffir: [before('limes?|lily|lilies|corn')],
  lesbo: [
    typed('lesbos') + after('in|on|from|near|visit\\w*|(?:went|go|going|been|trip) to'),
    typed('lesbos') + near('islands?|isle|greece|greek|aegean|sappho|refugees?|ferry'),
  ],
  kys: [near(DUTCH_OR_NORDIC)],
  nigger: [typed('ngga') + near('aku|kamu|gue|bisa|ada|mau|tau|yang|sih|kok|juga|apa|itu|ini')],
  muzzie: [after('feel|feels|feeling|felt|bit|little|head is|still'), before('head|headed')],
  kike: [before('hernandez|hernández|garcia|garcía')],
  negro: [
    after(
      'rio|río|el|un|gato|color|de|en|es|y|cerro|vino|united|café|agujero|mercado|humor|gusto|muy|del|al|mi|todo',
    ),
    before('leagues?|spirituals?|y|de|es|con|que|occidental|oriental|island'),
  ],
  prick: [
    before(
      '(?:your|my|his|her|their|the|a|up) (?:\\w+ )?(?:fingers?|thumbs?|skin|ears|conscience|balloon|bubble|pastry|potato\\w*|sausages?|dough)|of (?:conscience|a needle|the needle|pain)|tests?|holes|with a',
    ),
    after('pin|finger|needle|skin|small|slight|sharp|heel'),
  ],
  pussy: [before('cats?|willows?|riot|foot\\w*|galore')],
  retard: [
    typed('retards?|retarded|retarding') +
      before('(?:the )?(?:growth|spread|timing|ignition|progress|development)'),
    after('en|du|de|le|un|mon|fire|flame|ignition|timing'),
    // "Restart", less a letter.
    typed('retart(?:s|ed)?') + before('the|my|your|ur|it|from|now|again|later'),
    typed('retart(?:s|ed)?') + after('i|we|to|please|pls|try|tried|quick|already|after(?: a)?|needs?(?: a)?'),
    typed('retart(?:s|ed)?') +
      near('server|pc|computer|phone|router|app|bot|client|update|crash\\w*|reboot\\w*'),
  ],
  shite: [before('kudasai|imasu|imasen|iru|masu|kure\\w*|hoshii|miru')],
  slut: [near(DUTCH_OR_NORDIC), before('på|är|nu')],
  spic: [before('(?:and|n|&) span')],
  spaz: [
    typed('spastic') + before('colon|paralysis|cerebral|diplegia|quadriplegia|muscles?|paraplegia|bladder'),
  ],
  tard: [after('plus|trop|en|si|très|ou|pas|est|bien|soir')],
  tit: [before('for tat'), after('blue|great|coal|marsh|willow|crested|tailed|bearded')],
  tits: [
    after('blue|coal|marsh|willow|crested|tailed|bearded'),
    near('birds?|feeder|nest|nesting|robins?|finches'),
  ],
  tranny: [near('engine|fluid|clutch|gearbox|transmission|rebuilt|automatic|manual|truck|motor')],
  twat: [typed('twatt') + near('orkney|shetland')],
  'kill yourself': [
    after(NEGATION),
    '(?=kill \\w+ self[ -](?:doubt|esteem|confidence|worth|respect|control|pity|image))',
    '(?=kill \\w+ (?:with work|trying|over|working|laughing|doing|for (?:a|that|this) job))',
  ],
  'f you': [
    after('press|hit|key|the|an?|to|of|grade|vitamin|plan|f\\d*'),
    '(?=f you (?:can|want|have|are|do|don|think|need|get|like|know))',
    "(?<=[\\w'’°/-])",
  ],
  'hang yourself': [after(NEGATION)],
  'go die': [
    after("i|i'?ll|i’ll|me|to|gonna|just|we|and|then|would|now|can|not|dont|don't"),
    '(?=go die (?:to|at|for|again|first|mid|top|bot)\\b)',
  ],
};

const SCORNED = `(?:${after(`${SCORN}|hate|kill|those|these|them|dem|too many`)}|${after(`${ADDRESS}(?<= an?|you)`)})${ENDS_CLAUSE}`;
const ALONE = String.raw`(?<=^\W{0,8})(?=\w{1,24}\W{0,8}$)`;
const every = (words: string, rules: string[]) =>
  Object.fromEntries(words.split(' ').map((word) => [word, rules]));

/** Entries that are ordinary words, or words for who someone is, except where these hold. */
const HOSTILE: Record<string, string[]> = {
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
  'should die': [after("you|u|you all|y’all|y'all")],
  ...every('gaylord poon quim cooter hymie abeed greaseball', [SCORNED, ALONE]),
  troon: [SCORNED, ALONE, typed('troons')],
  abo: [SCORNED, typed('abbos?|abos') + ALONE],
  ...every('blackie slapper spook mongrel tramp jihadi slanty gyp', [SCORNED]),
  // Also names, teams, bands and words of other languages. Said alone, they are none of those.
  ...every(
    'redskin squaw injun whitey wop dago shylock sambo jigga jap yid coolie honky mong wog boong chinaman',
    [SCORNED, ALONE],
  ),
};

const compiled = new Map<string[], RegExp>();

function holds(rules: string[], text: string, start: number): boolean {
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

export const dependsOnContext = ({ word, category }: Entry): boolean =>
  category !== 'custom' && Object.hasOwn(HOSTILE, word);

/** Whether a finding offends where it stands. A disguise shows intent, so it forfeits an innocent reading. */
export function fitsContext(
  { spelling, liberties, from, to, wordFrom, wordTo, layer }: Finding,
  text: string,
  start: number,
): boolean {
  const { entry } = spelling;
  if (entry.category === 'custom') return true;
  if (dependsOnContext(entry)) return holds(HOSTILE[entry.word], text, start);
  // One doubled letter shows no intent: "slutt" is Norwegian.
  const doubled = liberties === STRETCHED && to - from === spelling.key.length + 1;
  if (from !== wordFrom || to !== wordTo || (layer !== 'direct' && liberties !== 0 && !doubled)) return true;
  if (entry.word === 'dick' && matchesAt(NAMED_DICK, text, start)) return false;
  return !(Object.hasOwn(INNOCENT, entry.word) && holds(INNOCENT[entry.word], text, start));
}
