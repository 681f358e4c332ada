import { SHORTEST_REVERSED } from '../thresholds';

/** Adds an ending by the rules of English spelling: "pussy" + "s", "whore" + "ing", "shit" + "y". */
export function inflect(stem: string, ending: string): string {
  if (ending === '') return stem;
  if (ending === 's') {
    if (/[^aeiou]y$/.test(stem)) return `${stem.slice(0, -1)}ies`;
    return /(?:[sxz]|[cs]h)$/.test(stem) ? `${stem}es` : `${stem}s`;
  }
  if (!'aeiouy'.includes(ending[0])) return stem + ending;
  if (stem.endsWith('e')) return stem.slice(0, -1) + ending;
  return /(?:^|[^aeiou])[aeiou][bdgmnpt]$/.test(stem) ? stem + stem[stem.length - 1] + ending : stem + ending;
}

/** How endings are written by ear. The matcher itself reads "z" as "s", "k" as "c" and "ph" as "f". */
const BY_EAR: Record<string, string[]> = {
  er: ['a', 'ah', 'uh'],
  ers: ['as', 'ahs', 'uhs'],
  ing: ['in'],
  ings: ['ins'],
  ies: ['ys'],
  y: ['ie', 'ey'],
};
const ENDING = /(?<=...)(?:ers?|ings?|ies|(?<!e)y)$/;

/** "fuckin" for "fucking". */
export function endingsByEar(spelling: string): string[] {
  const ending = ENDING.exec(spelling);
  return ending ? BY_EAR[ending[0]].map((alike) => spelling.slice(0, ending.index) + alike) : [];
}

/** "fuker" for "fucker". */
export const withoutC = (spelling: string): string[] =>
  /.{3}ck|..ck./.test(spelling) ? [spelling.replace('ck', 'k')] : [];

/**
 * "fuxk" and "faqqot". The search cannot read every "x" as "c", or "0xCC" would be a word. Only distinctive
 * entries take more than that: "divk" and "covk" are names in code.
 */
export function otherConsonants(spelling: string, distinctive: boolean): string[] {
  const forC = [...(distinctive ? 'xv' : 'x')].map((key) => spelling.replace(/(?<=.)c(?=[kh])/g, key));
  const forG = [...(distinctive ? 'bcjkqx' : '')].map((key) => spelling.replace('gg', key + key));
  return [...forC, ...forG].filter((other) => other !== spelling);
}

/** "reggin". A short word backwards is too often a typo: "tihs". */
export const backwards = (spelling: string): string[] =>
  spelling.length >= SHORTEST_REVERSED ? [[...spelling].reverse().join('')] : [];

/** Multiplies out the choices in a pattern: "{a|b}c" is "ac" and "bc". */
export function expand(pattern: string, brackets = '{}'): string[] {
  const open = pattern.indexOf(brackets[0]);
  if (open < 0) return [pattern];
  const close = pattern.indexOf(brackets[1], open);
  const tails = expand(pattern.slice(close + 1), brackets);
  const choices = pattern.slice(open + 1, close).split('|');
  return choices.flatMap((choice) => tails.map((tail) => pattern.slice(0, open) + choice + tail));
}

/** Reads a list of patterns that commas or line breaks separate. */
export const patterns = (list: string): string[] =>
  list
    .split(/[,\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
