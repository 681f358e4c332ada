import { each, endings, FIXED, type Group, oftenDisguised, root } from '../../list/root';

// Suffixes follow the last vowel of their stem. They are written here for a stem in "e" or "i", and for a consonant.
const SINGULAR =
  '- i e in de den le sin siniz dir ler leri lere lerin lerden lerle lerdir lik ligi likler im ine ini inin';
/** After a vowel, most take a consonant first. */
const AFTER_VOWEL =
  '- yi ye nin de den yle sin siniz dir si ler leri lere lerin lerden lerle lik ligi likler';

/** `high` is the stem's own "ı", "i", "u" or "ü". After the plural, which has a vowel of its own, it is "ı" or "i". */
function inHarmony(list: string, high: string): string[] {
  const isBack = 'ıu'.includes(high);
  return endings(list).map((suffix) => {
    const rounded = suffix.replace(/^[^e]*/, (start) => start.replaceAll('i', high)).replace('g', 'ğ');
    return isBack ? rounded.replaceAll('e', 'a').replaceAll('i', 'ı') : rounded;
  });
}

const NOUN_I = inHarmony(SINGULAR, 'i');
const NOUN_DOTLESS = inHarmony(SINGULAR, 'ı');
const NOUN_U = inHarmony(SINGULAR, 'u');
const NOUN_UMLAUT = inHarmony(SINGULAR, 'ü');
const OPEN_I = inHarmony(AFTER_VOWEL, 'i');
const OPEN_DOTLESS = inHarmony(AFTER_VOWEL, 'ı');
const OPEN_U = inHarmony(AFTER_VOWEL, 'u');
const MOTHER = '{ananı|anasını|ananızı|avradını|bacını|karını|sülaleni|ebeni|belanı}';

export const groups = (): Group[] => [
  {
    category: 'swearing',
    severity: 'strong',
    roots: [
      oftenDisguised(
        'siktir',
        endings('- in sin et git ol olun ip sinler'),
        'anySuffix',
        'sktr, sktir, siktr, sktrgit',
      ),
      oftenDisguised('{hassiktir|hasiktir}', FIXED, 'anywhere', 'hsktr, hassktr, hassittir'),
      // The front vowels of these endings tell "sik" from "sık", to squeeze, even where no dotless i is typed.
      oftenDisguised(
        'sik',
        endings(`mek er ersin eriz erler eceğim ecek eceğiz ecem icem ecekler meye me sem se seler en enler erek
        imde ime imden imle ine inde iyim tiğim tiğimin tiğiminin ik ikler imsonik ko`),
        'none',
        'skm, skym, skeyim, skrm, skerim, sikim, sikcem, sikm',
      ),
      oftenDisguised('{sikey|siker}', endings('im'), 'anySuffix'),
      oftenDisguised(
        'sik',
        endings('ti tim tin tik tiler iyor iyorum iyorlar miş sin - i imi ini iş'),
        'none',
      ),
      oftenDisguised(
        '{amına|amınıza|amuna} {koyayım|koyim|koyum|koyarım|koduğum|koduğumun|kodumun|kodum|koydum|koyacağım|koyucam|koyam|koyıyım}',
        FIXED,
        'none',
        'amına{koyim|koyayım|kodum|kodumun|koyum}, amina{koyim|koyayim|kodum|kodumun|koyum}, amnskm, amkoyim',
      ),
      oftenDisguised('{amk|amq|aq}', FIXED, 'none'),
      oftenDisguised(
        '{yarrak|yarrağ|yarak}',
        endings('- ı ım ımı ımın a ın lar'),
        'none',
        'yarram, yarramı, yarramın, yrrk',
      ),
      ...each(
        FIXED,
        `${MOTHER} {sikti|siktim|sikiyim|sik|sikim}, sıktır {git|et|lan}, {ananın|ebenin|ananızın} {amı|amını|amına}, {ananı|anasını} avradını`,
      ),
    ],
  },
  {
    category: 'swearing',
    severity: 'mild',
    roots: [
      root('bok', [...NOUN_U, ...endings('tan ta unu una unda lu')], 'none'),
      root('sıç', endings('mak tı tım tın tık mış ar arım ayım ıyor tığım tığımın acağım sın'), 'none'),
      root('kıç', endings('- ı a ın ım ını ına ımı ıma ında ından ımın'), 'none'),
      root('osur', endings('mak du an uk uktan uyor'), 'none'),
      ...each(
        FIXED,
        `lanet olsun, kahretsin, {allah|tanrı} {belanı|belanızı|belasını|belalarını} {versin|verecek}, cehenneme git, kapa çeneni`,
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'strong',
    roots: [
      oftenDisguised('{orospu|oruspu|orosbu}', OPEN_U, 'anywhere', 'orspu, orsp, orospı'),
      oftenDisguised('oç', endings('- lar ları'), 'none'),
      oftenDisguised('piç', [...NOUN_I, 'ten'], 'partners'),
      oftenDisguised('{amcık|amcığ}', NOUN_DOTLESS, 'anySuffix', 'amck'),
      oftenDisguised(
        'göt',
        [...NOUN_UMLAUT, ...endings('ten te ümü üme ünde ünden ünüz ünüze ünüzü ünüzden')],
        'none',
      ),
      oftenDisguised('{götveren|götlek|götoş}', NOUN_I, 'anySuffix'),
      oftenDisguised('{yavşak|yavşağ}', NOUN_DOTLESS, 'anySuffix'),
      oftenDisguised('{pezevenk|pezeveng}', NOUN_I, 'anySuffix', 'pzvnk'),
      oftenDisguised('{kahpe|kahbe}', OPEN_I, 'partners'),
      oftenDisguised('{kaltak|kaltağ}', NOUN_DOTLESS, 'partners'),
      oftenDisguised('{dalyarak|dalyarrak}', NOUN_DOTLESS, 'anySuffix'),
      ...each(NOUN_DOTLESS, '{gavat|kavat}, {kancık|kancığ}'),
      ...each(NOUN_UMLAUT, '{sürtük|sürtüğ}'),
      ...each(NOUN_U, 'puşt, deyyus, godoş'),
      ...each(OPEN_I, 'fahişe, kevaşe'),
      ...each(
        FIXED,
        '{it|eşşek|eşek|köpek} oğlu {it|eşşek|eşek|köpek}, it herif, piç {kurusu|kuruları}, {itoğluit|eşşoğlueşşek|eşşoğlu}, amın {oğlu|evladı|feryadı}',
      ),
    ],
  },
  {
    category: 'insult',
    severity: 'mild',
    roots: [
      root('{salak|salağ}', NOUN_DOTLESS, 'none'),
      root('{gerizekalı|geri zekalı}', OPEN_DOTLESS, 'none'),
      root('şerefsiz', NOUN_I, 'anySuffix'),
      ...each(
        NOUN_DOTLESS,
        'aptal, şıllık, kaşar, {ahmak|ahmağ}, {dangalak|dangalağ}, andaval, mal, hıyar, davar, sığır, hayvan',
      ),
      ...each(NOUN_I, 'gerzek, beyinsiz, embesil, haysiyetsiz, köpek, {eşek|eşşek}, pislik'),
      ...each(NOUN_U, 'namussuz, soysuz, moron, lavuk, domuz'),
      ...each(NOUN_UMLAUT, 'öküz, hödük'),
      ...each(OPEN_DOTLESS, 'dallama'),
      ...each(OPEN_I, 'enayi'),
    ],
  },
  {
    category: 'slur',
    severity: 'severe',
    roots: [
      oftenDisguised('{ibne|ipne}', OPEN_I, 'anySuffix'),
      // Race, nationality and religion.
      ...each(
        FIXED,
        '{ermeni|rum|yunan|yahudi} {dölü|dölleri|tohumu|tohumları}, pis {kürt|arap|yahudi|ermeni|çingene|zenci}',
      ),
      ...each(OPEN_U, 'kıro'),
      // Sexuality and gender.
      ...each(NOUN_U, 'nonoş'),
      // Disability.
      ...each(OPEN_U, 'özürlü'),
      ...each(NOUN_U, 'mongol'),
      ...each(NOUN_I, 'spastik'),
    ],
  },
  {
    category: 'sexual',
    severity: 'strong',
    roots: [
      oftenDisguised('sikiş', endings('mek me en elim meye ler'), 'none'),
      oftenDisguised('{taşak|taşşak|taşağ|taşşağ|daşşak}', NOUN_DOTLESS, 'partners'),
      root('am', endings('ını ına ınızı ınıza ından'), 'none'),
      root('domal', endings('mak t tmak tır tırım tıp dı'), 'none'),
      ...each(FIXED, 'sakso {çek|çekmek|çeker}'),
    ],
  },
  {
    category: 'sexual',
    severity: 'mild',
    roots: each(FIXED, '{porno|pornocu}, {mastürbasyon|otuzbirci}, {çük|çükü|çükün}, abazan'),
  },
  {
    category: 'harm',
    severity: 'strong',
    roots: each(FIXED, `kendini {öldür|as|gebert}, {geber|geberin|gebersin|gebersinler}, intihar et`),
  },
];
