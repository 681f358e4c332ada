import { checkJsonSize, Refusal } from '../shared';

const STRING_OR_NUMBER = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|-?\d[\d.]*(?:e[+-]?\d+)?/gi;

/** An id written as a bare number would lose digits in `JSON.parse`. */
function quoteLongNumbers(json: string): string {
  return json.replace(STRING_OR_NUMBER, (token) => (Number(token) >= 1e14 ? `"${token}"` : token));
}

/** A comma with nothing after it, or a character that JSON has no use for outside a string. */
const STRAY = /,\s*[,\]}]|[^\s{}[\]:,]/;

/** Some of `JSON.parse`'s errors give a position, and others only quote a piece of the text. */
function describeFault(text: string, message: string): string {
  const given = /at position (\d+)/.exec(message)?.[1];
  const blank = (token: string) => ':'.repeat(token.length);
  const punctuation = text.replace(STRING_OR_NUMBER, blank).replace(/\b(?:true|false|null)\b/g, blank);
  const position = given ? Number(given) : punctuation.search(STRAY);
  const where = position < 0 ? '' : ` at line ${text.slice(0, position).split(/\r\n|\r|\n/).length}`;
  const cause = message.replace(/( in JSON)? at position.*|, (\.\.\.)?".* is not valid JSON/s, '');
  return `That file is not valid JSON${where}: ${cause}.`;
}

/** Reads a file that a person may have edited. */
export function parseJson(text: string): unknown {
  if (!text.trim()) throw new Refusal('invalid', 'That file is empty.');
  checkJsonSize(Buffer.from(text), 'file');
  try {
    JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', describeFault(text, error instanceof Error ? error.message : ''));
  }
  return JSON.parse(quoteLongNumbers(text));
}
