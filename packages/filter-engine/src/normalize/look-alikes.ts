import { CONFUSABLES } from './confusables.generated';

/** A set of the letters a to z, one bit each. */
export type Letters = number;

/** For a code point, the letters of an alphabet that it may stand for. */
export type LookAlikes = ReadonlyMap<number, readonly number[]>;

export const ALL_LETTERS: Letters = (1 << 26) - 1;
/** Stands for every character outside a to z. */
export const OTHER_LETTER = 1 << 26;
export const isLatin = (code: number): boolean => code >= 97 && code <= 122;
export const letterBit = (code: number): Letters => (isLatin(code) ? 1 << (code - 97) : 0);
export const VOWELS: Letters = [...'aeiou'].reduce((all, vowel) => all | letterBit(vowel.charCodeAt(0)), 0);
export const firstLetter = (letters: Letters): number => 128 - Math.clz32(letters & -letters);

/** Each group is a letter, then the keys that people type for it. */
const KEYBOARD = 'a4@^x b86 c(<[{k e3&x g96 h# i1!|lyx kc l1|!i o0x s5$z t7+ uvx';

/** The same for look-alikes that Unicode's confusables leave out: small capitals, "fancy text" and emoji. */
const LOOK_ALIKES = [
  'aᴀɐαаддλΔΛ∆ⱥæɑคልᗩ卂ﾑ₳ǟ',
  'bʙвьъбβßƀɓ฿๒ጌᗷ乃',
  'cᴄ¢©сςƈȼɔ₵ርᑕ匚ㄈ☪',
  'dᴅđðɗɖ∂ԁ๔ዕᗪĐ刀',
  'eᴇ€£εєеэзɛǝəɇΣ∑ξæቿᗴ乇ㄛ',
  'fꜰғƒ₣ʄŦϝቻᖴ千',
  'gɢǥɠ₲ɡﻮኗᘜᎶ',
  'hʜнђћħɦɧⱨңዘᕼ卄ん♓',
  'iɪıιіїɨ¡เጎ丨ﾉł❗❕',
  'jᴊјʝɉןᒍﾌ',
  'kᴋкκќқҝӄƙĸ₭ጕᛕҜズ',
  'lӏʟłƚɭℓⱡรረᒪㄥﾚ',
  'mᴍмɱ₥๓ጠᗰ爪ﾶ',
  'nɴηπпийŋɲɳ₦ภክᑎ几ռ',
  'oᴏøœσθөо°๏ዐㄖの⭕🔴⚪○◯●',
  'pᴘρрþƥ₱℘քየᑭ卩ｱ',
  'qǫꞯɋզᑫ',
  'rʀяг®ɍɽɾɼʁዪᖇ尺г',
  'sꜱѕ§ʂȿ₴ֆรነᔕ丂ς💲',
  'tᴛтτ†ŧƭʈȶ₮Շፕㄒｲ丅✝',
  'uᴜɄυμµцʉʊมยሁᑌㄩ凵ひ',
  'vᴠνѵ√ᐯ',
  'wᴡωшщώ₩ฬሠᗯ山ա',
  'xхχ×Ӿሸ᙭乂❌✖',
  'yʏуγ¥ɏყሃㄚץ',
  'zᴢƶȥʐⱬጊᘔ乙',
].join(' ');

/** Letters drawn with several keys. Those drawn with other letters are `plain`. */
export const DIGRAPHS: readonly { keys: string; letter: Letters; plain: boolean }[] = String.raw`
  fph wvv b|3 b13 bl3 bi3 d|) h|-| h}{ k|< o() o[] u|_| u(_) a/\ n|\| n/\/ m|\/| m/\/\ v\/ u\/ w\/\/ x><`
  .trim()
  .split(' ')
  .map((group) => ({
    keys: group.slice(1),
    letter: letterBit(group.charCodeAt(0)),
    plain: /^[a-z]+$/.test(group),
  }));

const DIGRAPH_OPENINGS = new Uint8Array(128 * 128);
for (const { keys } of DIGRAPHS) DIGRAPH_OPENINGS[keys.charCodeAt(0) * 128 + keys.charCodeAt(1)] = 1;
export const opensDigraph = (first: number, second: number): boolean =>
  (first | second) < 128 && DIGRAPH_OPENINGS[first * 128 + second] === 1;

const DRAWN = new Int32Array(128);
for (const { keys, letter } of DIGRAPHS) DRAWN[keys.charCodeAt(0)] |= letter;

/** The letters whose drawings begin with a key. */
export const drawnFrom = (key: number): Letters => (key < 128 ? DRAWN[key] : 0);

/** A pack may take any character for a letter of its own alphabet, so `OTHER_LETTER` fits all but a space. */
export const lettersThatFit = (key: number, readings: Letters): Letters =>
  key > 32 ? OTHER_LETTER | letterBit(key) | readings | drawnFrom(key) : 0;

/** A test of whether a code is one of these ASCII characters. */
export function asciiSet(characters: string): (code: number) => boolean {
  const members = Uint8Array.from({ length: 128 }, (_, code) =>
    Number(characters.includes(String.fromCharCode(code))),
  );
  return (code) => code < 128 && members[code] === 1;
}

export function indexReadings(groups: string): Map<number, Letters> {
  const readings = new Map<number, Letters>();
  for (const group of groups.split(' ')) {
    for (const character of group.slice(1)) {
      const code = character.codePointAt(0) as number;
      readings.set(code, (readings.get(code) ?? 0) | letterBit(group.charCodeAt(0)));
    }
  }
  return readings;
}

const keyboard = indexReadings(KEYBOARD);
let lookAlikes: Map<number, Letters> | undefined;

/** The letters that a character may stand for, other than itself. */
export function readingsOf(code: number): Letters {
  if (code < 128) return keyboard.get(code) ?? 0;
  lookAlikes ??= indexReadings(`${LOOK_ALIKES} ${CONFUSABLES}`);
  return lookAlikes.get(code) ?? 0;
}

const TWINS = new Map(
  'аa вb еe кk мm нh оo рp сc тt уy хx іi јj ѕs αa εe ιi κk νv οo ρp τt υu χx'
    .split(' ')
    .map((pair) => [pair[0], pair[1]]),
);

/** Writes Cyrillic and Greek letters as their Latin twins, so that "дypak" can match the entry "дурак". */
export const withLatinTwins = (key: string): string =>
  key.replace(/[^ -~]/g, (letter) => TWINS.get(letter) ?? letter);
