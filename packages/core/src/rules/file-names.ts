/** The characters of which services make their ids. */
const STRETCH = /[\w-]+/g;
/** "myHTMLFile2" is "my", "HTML", "File" and "2". */
const RUN = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const CHANGES_CASE = /[a-z]\d*[A-Z]|[A-Z][A-Z\d]+[a-z]/;
/** Longer than a word with digits for letters tends to be. */
const LONG_TOKEN = 11;

/** A run that a person would rarely join to another: too short for a word, without a vowel, or digits between letters. */
function countScraps(token: string): number {
  const runs = token.match(RUN) ?? [];
  if (runs.length < 2) return 0;
  const isScrap = (run: string, index: number) =>
    /\d/.test(run) ? index > 0 && index < runs.length - 1 : run.length < 3 || !/[aeiouy]/i.test(run);
  return runs.filter(isScrap).length;
}

function isMachineMade(stretch: string): boolean {
  const tokens = stretch.split(/[_-]/);
  const scraps = tokens.reduce((sum, token) => sum + countScraps(token), 0);
  // "ThisIsMyBigFatCat" has scraps too, but few for its length.
  if (tokens.some((token) => CHANGES_CASE.test(token)))
    return stretch.length > 5 && scraps >= Math.min(4, stretch.length / 5);
  return tokens.some((token) => token.length >= LONG_TOKEN && countScraps(token) >= 2);
}

/** A file's name without the ids that programs make up, such as "GUiZPyRIITk3fUX", which spell a word by chance. */
export const withoutMachineNames = (name: string) =>
  name.replace(STRETCH, (stretch) => (isMachineMade(stretch) ? ' ' : stretch));
