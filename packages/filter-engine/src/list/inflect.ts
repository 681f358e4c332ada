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

/** The sound-alikes of a spelling, without the spelling itself. `clusters` also writes "ck" as "k". */
export function soundAlikes(spelling: string, clusters: boolean): string[] {
  const ending = ENDING.exec(spelling);
  const forms = ending ? BY_EAR[ending[0]].map((alike) => spelling.slice(0, ending.index) + alike) : [];
  if (!clusters || spelling.length < 5 || !spelling.includes('ck')) return forms;
  return [...forms, ...[spelling, ...forms].map((form) => form.replace('ck', 'k'))];
}

const C_IN_CLUSTER = /(?<=.)c(?=[kh])/g;

/** "fuxk", "bitvh": a key beside "c". The matcher cannot read every "x" as "c", or "0xCC" would be a word. */
export function besideC(spelling: string, keys: string): string[] {
  return spelling.search(C_IN_CLUSTER) < 0 ? [] : [...keys].map((key) => spelling.replace(C_IN_CLUSTER, key));
}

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
