/** What may touch an entry inside one word. Each policy takes in those before it. */
export const Compounds = {
  none: 0,
  /** The usual halves of an insult: "dumb" + "ass", "ass" + "face". */
  partners: 1,
  /** One whole word after it: "ass" + "blaster". */
  secondWord: 2,
  /** Any everyday words. */
  words: 3,
  /** Anything after it. */
  anySuffix: 4,
  anywhere: 5,
} as const;
