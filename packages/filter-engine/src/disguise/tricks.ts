import type { Random } from './random';

/** Takes a word's characters and returns them disguised. */
type Trick = (letters: string[], random: Random) => string[];

// These tables are written apart from the matcher's, so that measuring one against the other means something.
const table = (pairs: string) =>
  new Map(pairs.split(' ').map(([letter, ...rest]) => [letter as string, rest]));
const LEET = table('a4@ b8 c(¢ e3€ g96 h# i1!| l1| o0 s5$ t7+ uv');
const LOOK_ALIKES = table('aаα bЬ cсϲ dԁ eеε gɡ hһ iіι jј kкκ mм nո oоο pрρ rг sѕ tтτ uυս wԝ xх yу');
const SEPARATORS = [' ', '.', '-', '_', '/', ',', '*', '~', '|', '\n', ' . ', '  ', '·', '👏', '🔥', ' - '];
const INVISIBLES = [...'\u200b\u200c\u200d\u2060\u00ad\ufeff\u200e\u034f\u{e0020}'];
const MARKS = ['\u0301', '\u0308', '\u0302', '\u0336', '\u0332', '\u0323', '\u0489', '\u0353'];
const MARKDOWN = ['*', '**', '***', '__', '~~', '||', '`'];
const GLUE = ['you', 'this', 'big', 'total', 'stupid', 'little', 'lol', 'that'];
const SMALL_CAPITALS = [...'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ'];
/** Where "a" is in the fullwidth, circled, bracketed, squared, flag and mathematical alphabets. */
const ALPHABETS = [
  0xff41, 0x24d0, 0x24b6, 0x249c, 0x1f130, 0x1f150, 0x1f170, 0x1f1e6, 0x1d41a, 0x1d482, 0x1d4ea, 0x1d51e,
  0x1d552, 0x1d586, 0x1d5ba, 0x1d5ee, 0x1d622, 0x1d68a,
];

const isLetter = (character: string) => /^\p{L}$/u.test(character);

/** Changes one eligible character for certain, and each of the others with the given odds against. */
function some(
  letters: string[],
  random: Random,
  odds: number,
  change: (letter: string, at: number) => string | undefined,
) {
  const changed = letters.map(change);
  const certain = random.pick(
    [...changed.keys()].filter((at) => changed[at] !== undefined).concat(changed.some(Boolean) ? [] : [-1]),
  );
  return letters.map((letter, at) =>
    at === certain || (odds > 0 && random.below(odds) === 0) ? (changed[at] ?? letter) : letter,
  );
}

const substitute =
  (choices: Map<string, string[]>): Trick =>
  (letters, random) =>
    some(letters, random, 3, (letter) => {
      const options = choices.get(letter);
      return options && random.pick(options);
    });

/** Changes one letter that is neither first nor last. */
const inner =
  (change: (letter: string, random: Random) => string): Trick =>
  (letters, random) =>
    some(letters, random, 0, (letter, at) =>
      at > 0 && at < letters.length - 1 && isLetter(letter) ? change(letter, random) : undefined,
    );

/** Tricks that change the spelling. At most one is applied, before any other. */
export const RESPELLINGS = {
  stretch: (letters, random) =>
    some(letters, random, 5, (letter) =>
      isLetter(letter) ? letter.repeat(2 + random.below(4)) : undefined,
    ).flatMap((run) => [...run]),
  swap: (letters, random) => {
    if (letters.length < 4) return letters;
    const at = 1 + random.below(letters.length - 2);
    return [...letters.slice(0, at), ...letters.slice(at, at + 2).reverse(), ...letters.slice(at + 2)];
  },
  drop: (letters, random) => {
    const at = letters.length < 5 ? -1 : 1 + random.below(letters.length - 2);
    return letters.filter((_, index) => index !== at);
  },
  add: (letters, random) =>
    letters.length < 5
      ? letters
      : [...inner((letter) => letter + random.pick([...'aehuxz']))(letters, random).join('')],
  mask: inner((_, random) => random.pick(['*', '*', '#', '%'])),
  glue: (letters, random) =>
    random.below(2) ? [...random.pick(GLUE), ...letters] : [...letters, ...random.pick(GLUE)],
} satisfies Record<string, Trick>;

/** Tricks that change how letters look. */
export const RESTYLINGS = {
  case: (letters, random) => some(letters, random, 2, (letter) => letter.toUpperCase()),
  leet: substitute(LEET),
  'look-alike': substitute(LOOK_ALIKES),
  marks: (letters, random) =>
    some(letters, random, 2, (letter) => (isLetter(letter) ? letter + random.pick(MARKS) : undefined)),
  alphabet: (letters, random) => {
    const first = random.pick([0, ...ALPHABETS]);
    return letters.map((letter) => {
      if (!/^[a-z]$/.test(letter)) return letter;
      const offset = letter.charCodeAt(0) - 97;
      return first ? String.fromCodePoint(first + offset) : (SMALL_CAPITALS[offset] as string);
    });
  },
} satisfies Record<string, Trick>;

/** Tricks that put something between letters. At most one is applied, after any other. */
export const INTERRUPTIONS = {
  separator: (letters, random) => {
    const separator = random.pick(SEPARATORS);
    return letters.map((letter, at) => (at > 0 ? separator + letter : letter));
  },
  invisible: (letters, random) =>
    some(letters, random, 2, (letter, at) => (at > 0 ? random.pick(INVISIBLES) + letter : undefined)),
  markdown: inner((letter, random) => {
    const fence = random.pick(MARKDOWN);
    return fence + letter + fence;
  }),
} satisfies Record<string, Trick>;
