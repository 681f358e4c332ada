import { Refusal } from './refusal';
import { formatCount } from './text';

/** A request holds two full word lists at most. A file may have several fields for each entry. */
const MAX_VALUES = { request: 50_000, file: 200_000 };
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = new TextEncoder().encode('"\\,[{');

/** Parsing costs by the value, not by the byte: 10 MB of "[[]," would take a second and 300 MB. */
export function checkJsonSize(json: Uint8Array, kind: keyof typeof MAX_VALUES): void {
  const limit = MAX_VALUES[kind];
  let values = 0;
  for (let at = 0; at < json.length && values <= limit; at++) {
    const byte = json[at];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
    else if (byte === QUOTE)
      for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
  }
  if (values > limit)
    throw new Refusal('too_large', `That JSON holds more than ${formatCount(limit)} values.`);
}
