import { createFilter } from '@profanity/filter-engine';
import { createFilter as createLite } from '@profanity/filter-engine/lite';

/** How many of the texts only /lite flags, and how many only the full engine does. */
export function differences(texts: string[], words?: string[]) {
  const options = { words, builtIn: !words };
  const [full, lite] = [createFilter(options).test, createLite(options).test];
  const differing = texts.filter((text) => full(text) !== lite(text));
  const onlyLite = differing.filter(lite).length;
  return { texts: texts.length, onlyLite, onlyFull: differing.length - onlyLite };
}
