import { Refusal } from './refusal';
import { formatCount } from './text';

/** Ten times what two full word lists need. */
const MAX_VALUES = 200_000;
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = new TextEncoder().encode('"\\,[{');

/** Parsing costs by the value, not by the byte: 10 MB of "[[]," would take a second and 300 MB. */
export function checkJsonSize(json: Uint8Array): void {
  let values = 0;
  for (let at = 0; at < json.length && values <= MAX_VALUES; at++) {
    const byte = json[at];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
    else if (byte === QUOTE)
      for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
  }
  if (values > MAX_VALUES)
    throw new Refusal('too_large', `That JSON holds more than ${formatCount(MAX_VALUES)} values.`);
}
