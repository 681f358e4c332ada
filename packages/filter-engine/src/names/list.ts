import { each, FIXED, type Group, NOUN, oftenDisguised, root, VERB } from '../list/root';

const GROUP =
  '{jews|jew|muslims|muslim|blacks|gays|gay|arabs|asians|mexicans|whites|women|trans|immigrants|gypsies|indians}';
const GROUPS = '{jews|muslims|blacks|gays|arabs|asians|mexicans|whites|women|trans|immigrants|gypsies}';
const VICTIM = '{child|kid|kiddy|kiddie|baby|toddler|minor}';

/** What a sentence may well mention, but nobody takes for a name in good faith. */
export const nameGroups = (): Group[] => [
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      root('sex', FIXED, 'partners', 'secks, s3x, sexx, seggs'),
      root('rape', [...VERB, 'er', 'ers'], 'none'),
      root('rapist', NOUN, 'partners'),
      oftenDisguised('{pedophil|paedophil}', ['e', 'es', 'ia', 'iac'], 'anywhere', 'pedofile'),
      oftenDisguised('molest', ['er', 'ers', 'or', '', 'ed', 'ing'], 'partners'),
      ...each(
        NOUN,
        `{pedo|paedo}, {loli|shota}con, incest, {necro|zoo}phil{e|ia|iac}, bestiality, erection, testicle, scrotum, foreskin, clitoris, labia,
        vulva, rectum, nipple, sperm, fetish, bdsm, hooker, prostitute, nympho, nymphomaniac, pornstar, camgirl, onlyfan, xvideo, xhamster, brazzer,
        {sex|love} doll, strap on, fleshlight, dilf, futanari, ahegao, rule 34, coomer, fapper, masturbator, upskirt, {gang|date} rape,
        ${VICTIM} [toucher|lover|predator|groomer|sniffer], panty sniffer, sex offender, golden shower, {big|huge|hairy|sweaty|salty} {balls|ballz|dong|wang}`,
      ),
      ...each(
        FIXED,
        `nudes, fisting, pegging, rimming, deep throat, cock ring, wet dream, morning wood, jerkin off, {i touch|i diddle|touching} {kids|children|minors},
        mike {hunt|hawk|oxlong|oxmall|litoris}, ben dover, hugh {jass|janus|jazz|jardon|g rection}, dixie {normous|normus|rect}, phil mccracken, jack {mehoff|meoff},
        {barry|pat|phil} {mccockiner|mccrotch|magroin}, heywood {jablome|jablowme}, moe lester, {ligma|sugma} {balls|nuts}`,
      ),
    ],
  },
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised('hitler', [...NOUN, 'ite', 'jugend'], 'anywhere', 'hitlr, h1tla, hitla, adolfhitl'),
      root('nazi', [...NOUN, 'sm'], 'partners', 'natzi, naz1'),
      // Hate figures.
      ...each(
        FIXED,
        `himmler, goebbels, mengele, {adolf|adolph} {eichmann|h}, reinhard heydrich, {fuhrer|fuehrer}, {osama |}bin laden, {anders |}breivik,
        brenton tarrant, dylann roof, {saint|st} {tarrant|elliot rodger}, david duke, timothy mcveigh`,
      ),
      // Hate groups, slogans and symbols.
      ...each(
        FIXED,
        `kkk, {ku klux|klu klux}{| klan}, klans{man|men}, grand wizard, neo nazi{|s}, {third|fourth|3 rd|4 th} reich, waffen ss, ss {officer|soldier|waffen}, gestapo, nsdap,
        atomwaffen, totenkopf, {swastika|swastikas} {boy|lover|power|flag}, hakenkreuz, 卐, 卍, zyklon{ b|b}, gas chamber{|s}, auschwitz, holocaust, final solution,
        white {power|pride|supremacy|supremacist|genocide}, aryan {brotherhood|nation|race|pride|power|master}, master race, race war, rahowa, wpww, blood and soil,
        day of the rope, al {qaeda|qaida}, isis {fighter|soldier|warrior|member|recruiter}, slave{ |}{owner|master|trader|driver|catcher}, lynch mob, school shooter,
        nick {gurr|gur|gher|ger}, {nate|nick} higgers, knee {grow|gurr}, {gabe|ima} itch`,
      ),
      // Hate codes. "88" alone is a year of birth.
      ...each(FIXED, '{1488|14 88}, 14 words, {heil|hh|sieg|adolf|reich|ss} 88, combat 18, 6mwe'),
      // Words for who someone is count only with the threat.
      ...each(
        FIXED,
        `{kill|gas|hang|burn|lynch|shoot|nuke|exterminate} {|all |the |all the }${GROUPS}, {i hate|hate all|death to} ${GROUPS}`,
      ),
      ...each(NOUN, `${GROUP} {killer|slayer|hater|gasser|burner|basher|beater}, jew hunter, wife beater`),
    ],
  },
];

/** Entries that are also given names or surnames. */
export const PERSONAL_NAMES: ReadonlySet<string> = new Set(
  'anal boner cock coon cum dick dyke fap ho hoe hooker horny kike mong nazi negro pecker poon rape semen shag sperm tit wank wanker'.split(
    ' ',
  ),
);
