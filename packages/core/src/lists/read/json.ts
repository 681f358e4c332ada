import { z } from 'zod';
import { contentShape, normaliseContent } from '../../config/content-schema';
import { LIST_FORMAT } from '../../config/file-format';
import { parseJson } from '../../config/parse-json';
import { isRefusal, PRODUCT_NAME, quoted, type Reading, Refusal } from '../../shared';
import { validate } from '../../support/validate';
import { type Collector, unknownLayout } from './collector';
import { findEntryName } from './table';

const texts = z.array(z.string()).nullish();
const keywordLists = z.object({ keyword_filter: texts, regex_patterns: texts, allow_list: texts });
const autoModRules = z.array(z.object({ trigger_metadata: keywordLists })).min(1);

export type KeywordLists = z.infer<typeof keywordLists>;

/** AutoMod's keywords are literal, and have our wildcards. For the allow list, only its allow list is read. */
export function addKeywordLists(
  lists: KeywordLists,
  found: Collector,
  lineOf: (entry: string) => number | (() => number),
): void {
  const sources = {
    blocked: lists.keyword_filter,
    patterns: lists.regex_patterns,
    allowed: lists.allow_list,
  };
  for (const list of found.list === 'blocked'
    ? (['blocked', 'patterns', 'allowed'] as const)
    : [found.list]) {
    for (const entry of sources[list] ?? []) found.addLiteral(entry, lineOf(entry), list);
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isEntry = (value: unknown) => typeof value === 'string' || typeof value === 'number';

function fieldOf(item: unknown): unknown {
  return isRecord(item) ? Object.values(item)[findEntryName(Object.keys(item))] : item;
}

/** An object with more fields has entries for names. */
const WRAPPER_FIELDS = 20;

/** The array inside a wrapper such as `{ "words": […] }`. */
function unwrap(json: unknown): unknown {
  if (!isRecord(json) || 'trigger_metadata' in json) return json;
  const arrays = Object.values(json).filter(Array.isArray);
  const named = fieldOf(json);
  const isWrapper = Object.keys(json).length <= WRAPPER_FIELDS;
  if (isWrapper && Array.isArray(named)) return named;
  if (isWrapper && arrays.length === 1) return arrays[0];
  // Words with a rating each.
  const isRated = Object.values(json).every((value) => typeof value === 'number' || value === true);
  return isRated ? Object.keys(json) : json;
}

function parse(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    throw isRefusal(error) && error.code === 'invalid' ? unknownLayout(error.message) : error;
  }
}

const exportedList = z.object({
  version: z.literal(
    LIST_FORMAT.version,
    `must be ${LIST_FORMAT.version}. A newer ${PRODUCT_NAME} made that file`,
  ),
  ...contentShape,
});

function readExported(json: unknown, found: Collector, lineOf: (entry: string) => () => number): Reading {
  const { custom_words, patterns, allowed_words, ...grades } = validate(exportedList, json);
  addKeywordLists(
    { keyword_filter: custom_words, regex_patterns: patterns, allow_list: allowed_words },
    found,
    lineOf,
  );
  const { word_severities = {}, pattern_severities = {} } = normaliseContent(grades);
  return { ...found.finish('list'), grades: { word_severities, pattern_severities } };
}

export function readJson(text: string, found: Collector): Reading {
  const whole = parse(text);
  if (isRecord(whole) && whole.format === 'bleep-config') {
    const where = 'Import it under Settings, or with /importconfig';
    throw new Refusal('invalid', `That is a ${PRODUCT_NAME} configuration, not a word list. ${where}.`);
  }
  const lineOf = (value: unknown) => () => {
    const before = text.slice(0, Math.max(0, text.indexOf(JSON.stringify(value))));
    return (before.match(/\r\n?|\n/g)?.length ?? 0) + 1;
  };
  if (isRecord(whole) && whole.format === LIST_FORMAT.format) return readExported(whole, found, lineOf);
  const json = unwrap(whole);

  const items = [json].flat();
  const rules = isRecord(items[0]) && 'trigger_metadata' in items[0] && autoModRules.safeParse(items).data;
  if (rules) {
    for (const rule of rules) addKeywordLists(rule.trigger_metadata, found, lineOf);
    return found.finish('automod');
  }

  const entries = Array.isArray(json) ? json.map(fieldOf) : undefined;
  if (!entries || entries.filter(isEntry).length * 2 < entries.length) {
    throw unknownLayout(`That JSON has a layout that ${PRODUCT_NAME} does not know.`);
  }
  for (const [index, entry] of entries.entries()) {
    if (isEntry(entry)) found.add(String(entry), lineOf(entry));
    else {
      const item = items[index];
      found.skip(lineOf(item), `Item ${index + 1}, ${quoted(JSON.stringify(item))}, is not text.`);
    }
  }
  return found.finish('json');
}
