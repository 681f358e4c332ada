/** Other words for what the manual calls by one name. */
const SYNONYMS = Object.entries({
  mute: 'timeout',
  silence: 'timeout',
  mask: 'censor',
  warn: 'strike',
});
const SHORTEST_STEM = 3;

/** What a word in a search may stand for: "banned" finds "ban", and "muted" finds "timeout". */
export function formsOf(word: string): string[] {
  const stem = word.replace(/(ed|ing|s)$/, '');
  const stems = [stem, stem.replace(/(.)\1$/, '$1')].filter((one) => one.length >= SHORTEST_STEM);
  const meant = SYNONYMS.filter(([other]) => stems.some((one) => other === one || other === `${one}e`));
  return [...new Set([word, ...stems, ...meant.map(([, name]) => name)])];
}
