import { type Reading, Refusal, type Split, type WordList } from '../../shared';
import { readText, withoutFences } from '../../support/read-text';
import { Collector, unknownLayout } from './collector';
import { readJson } from './json';
import { contentLines, type Line, toLines } from './lines';
import { findTable, readTable } from './table';
import { readLoneLine, readPatternLines, readPlainLines, readWordByWord } from './text';

export interface ListSource {
  list: WordList;
  /** A file's bytes, or text as it was typed. */
  content: Uint8Array | string;
  /** The admin's choice. Without it, spaces separate entries only where nothing else does. */
  split?: Split;
}

const COMMENT_LINE = /^[ \t]*(?:\/\/|#).*$/gm;
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*(?:["{\]]|\[\s*"|\d+\s*,))/;
/** The start and end of an array in JavaScript or Python, or in JSON with a comma too many. */
const ARRAY_START = /(?:^(?:[\w .:<>[\]]{1,80}=|export default) {0,9}|(?<![\s\S])\s*)\[(?=\s*["'])/m;
const ARRAY_END = /(?<=["',\s])\](?: as const)?;? {0,9}$/m;
const SOURCE_CODE = /^(?:module\.exports ?=|export default [{[]|(?:export )?(?:const|var|let) \w+ ?[=:])/m;
const MARKUP = /^\s*<(?:\?xml|!doctype|html|[a-z]+[^<>]{0,200}>\s*<)/i;
/** A line of YAML, TOML or source code. */
const FIELD = /^[\s-]*["']?[\w.]+["']?\s*(?::\s|\s=\s)[^,;]*,?$/;

/** The text between an array's brackets, after as many line breaks as keep its lines' numbers. */
function arrayIn(text: string): string | undefined {
  const start = ARRAY_START.exec(text);
  const from = start ? start.index + start[0].length : text.length;
  const length = text.slice(from).search(ARRAY_END);
  return length < 0
    ? undefined
    : text.slice(0, from).replace(/[^\r\n]+/g, '') + text.slice(from, from + length);
}

/** A reading, or else the text that is to be read by lines. */
function readStructured(text: string, found: Collector): Reading | string {
  if (MARKUP.test(text)) throw unknownLayout('That is a web page or XML. Download the raw file instead.');
  const code = text.replace(COMMENT_LINE, '');
  const hasTrailingComma = /^\s*\[\s*"/.test(code) && /,\s*\];?$/.test(code.trimEnd().slice(-100));
  if (JSON_START.test(code) && (!hasTrailingComma || found.list === 'patterns')) return readJson(code, found);
  const array = arrayIn(code);
  if (array === undefined && SOURCE_CODE.test(text)) throw unknownLayout('That is source code.');
  return array ?? text;
}

function readLines(all: Line[], found: Collector, isTyped: boolean, split?: Split): Reading {
  const [first] = all;
  // One typed line has no title and no comment: "#general" and "bad words" are what was meant.
  if (first && isTyped && all.length === 1) return readLoneLine(first, found, true, split);
  const lines = contentLines(all, found);
  const table = findTable(lines);
  if (table) {
    readTable(lines, table, found);
    return found.finish('table');
  }
  const fields = lines.filter(({ text }) => text.length < 400 && FIELD.test(text) && !/^\s*\d/.test(text));
  if (fields.length > 1 && fields.length * 2 > lines.length)
    throw unknownLayout('That has a name and a value on each line, as YAML or a settings file has.');
  return readPlainLines(lines, found, isTyped, split);
}

function read({ list, split }: ListSource, text: string, isTyped: boolean): Reading {
  const found = new Collector(list);
  if (split === 'words' && list !== 'patterns') return readWordByWord(toLines(text), found, isTyped);
  // ["'] and [1,2] are patterns.
  const mayBeJson = list !== 'patterns' || (!isTyped && /^\s*(?:\{|\[\s*(?:\{|".*"\s*\]\s*$))/s.test(text));
  const rest = mayBeJson ? readStructured(withoutFences(text), found) : text;
  if (typeof rest !== 'string') return rest;
  const lines = toLines(rest);
  return list === 'patterns' ? readPatternLines(lines, found) : readLines(lines, found, isTyped, split);
}

/** The one reader of word lists and pattern lists. It goes by content, whatever a file is called. */
export function readList(source: ListSource): Reading {
  const { content } = source;
  const isTyped = typeof content === 'string';
  const reading = read(source, isTyped ? content : readText(content), isTyped);
  const [fault] = reading.skipped;
  // Whoever typed one line is there to mend it, and should not have to work out which half was stored.
  if (fault && isTyped && !/[\r\n]/.test(content.trim())) {
    const hint = reading.suggested_patterns.length ? ' Add it as a pattern, or put it in quotes.' : '';
    throw new Refusal('invalid', fault.reason + hint);
  }
  return reading;
}
