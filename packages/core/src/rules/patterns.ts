import type { Severity } from '@profanity/filter-engine';
import { RE2JS, RE2JSSyntaxException, RE2Set } from 're2js';
import { LIMITS, quoted, Refusal, tooMany, UNREADABLE } from '../shared';
import type { Sliced } from '../support/slices';
import { findBarInClass, frame, needsFrames, translate, withRe2Escapes } from './pattern-syntax';

/** A match takes time in proportion to this: at worst about a tenth of a second for the longest message. */
const MAX_INSTRUCTIONS = 600;
/** For each pattern's cache of automaton states. A lone `RE2JS` has no such option, and takes up to 8 MB. */
const STATE_CACHE_BYTES = 32 * 1024;

const compile = (form: string) => RE2JS.compile(form, RE2JS.CASE_INSENSITIVE);

/** The bracket that has no partner. RE2 reports only that there is one. */
function unpairedBracket(pattern: string): number {
  const open: number[] = [];
  for (const { 0: token, index } of pattern.matchAll(/\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|[()]/g)) {
    if (token === '(') open.push(index);
    else if (token === ')' && open.pop() === undefined) return index;
  }
  return open.at(-1) ?? -1;
}

function describeSyntaxError(pattern: string, { error, input }: RE2JSSyntaxException): string {
  const piece = input ?? '\\';
  const at = error.endsWith(')')
    ? unpairedBracket(pattern)
    : input
      ? pattern.indexOf(input)
      : pattern.length - 1;
  const cause = /^\(\?<?[=!]/.test(piece)
    ? 'look-ahead and look-behind are not supported; put exceptions on the allow list'
    : /^\\[1-9k]/.test(piece)
      ? 'back-references are not supported'
      : error;
  return at < 0 ? `: ${cause}` : ` at character ${at + 1}, ${quoted(pattern.slice(at), 12)}: ${cause}`;
}

/** Why a pattern cannot be stored, if it cannot. */
export function patternFault(pattern: string): Refusal | undefined {
  const fault = (text: string, code: 'invalid' | 'too_large' = 'invalid') =>
    new Refusal(code, `The pattern ${quoted(pattern, 40)} ${text}.`);
  if (pattern.length > LIMITS.patternLength)
    return fault(`is longer than ${LIMITS.patternLength} characters`, 'too_large');
  if (UNREADABLE.test(pattern)) return fault('holds a line break, or a character that cannot be read');
  try {
    // As it was written, so that a fault is quoted in the admin's own words.
    const compiled = compile(withRe2Escapes(pattern));
    if (compiled.programSize() > MAX_INSTRUCTIONS)
      return fault('is too complex. Lower its repeat counts, or make it two patterns', 'too_large');
    if (compiled.test('') && compiled.test('\ue000'.repeat(LIMITS.patternLength)))
      return fault('matches every message. Look for a stray | or a * that should be +');
    return undefined;
  } catch (error) {
    if (error instanceof RE2JSSyntaxException)
      return fault(`has a fault${describeSyntaxError(pattern, error)}`);
    throw error;
  }
}

/** What is likely a slip in a pattern that can be stored. */
export function patternWarning(pattern: string): string | undefined {
  const found = findBarInClass(pattern);
  return (
    found &&
    `In ${quoted(pattern, 40)}, the | inside ${quoted(found, 20)} does not mean "or": it matches the character |. Remove it, or write \\| if you mean that.`
  );
}

/** Checks and de-duplicates patterns. They are stored as written: \S is not \s, and a space counts. */
export function normalisePatterns(patterns: Iterable<string>): string[] {
  const distinct = [...new Set(patterns)].filter((pattern) => pattern.trim());
  if (distinct.length > LIMITS.patterns) throw tooMany('patterns');
  for (const pattern of distinct) {
    const fault = patternFault(pattern);
    if (fault) throw fault;
  }
  return distinct;
}

/** A pattern that was checked on entry. It matches in linear time, in any letter case and any script. */
export class Pattern {
  private readonly forms: ReturnType<typeof translate>;
  private readonly tester = new RE2Set(RE2Set.UNANCHORED, RE2JS.CASE_INSENSITIVE, STATE_CACHE_BYTES);
  /** By form. They find where it matches, which few texts need. */
  private readonly finders = new Map<string, RE2JS>();

  constructor(
    readonly source: string,
    readonly severity?: Severity,
  ) {
    this.forms = translate(source);
    this.tester.add(this.forms.loose);
    this.tester.compile();
  }

  /** False rules a text out quickly. Only `find` says that it does match. */
  mayMatch(text: string): boolean {
    return this.tester.match(text).length > 0;
  }

  /** Calls `take` with each match that is not empty, until it returns true. */
  *find(text: string, take: (start: number, end: number) => boolean): Sliced<void> {
    const { plain, framed } = this.forms;
    const form = framed && needsFrames(text) ? framed : plain;
    const finder = this.finders.get(form) ?? compile(form);
    this.finders.set(form, finder);
    const frames = form === framed ? frame(text) : undefined;
    const placeOf = (at: number) => (frames ? frames.places.get(at) : at);
    const matcher = finder.matcher(frames?.framed ?? text);
    for (yield; matcher.find(); yield) {
      const start = placeOf(matcher.start());
      const end = placeOf(matcher.end());
      if (start !== undefined && end !== undefined && end > start && take(start, end)) return;
    }
  }
}
