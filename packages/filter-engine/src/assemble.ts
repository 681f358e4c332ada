import type { DictionaryData } from './dictionary/dictionary';
import { customSpellings } from './lexicon/custom';
import { lookUp, ownGrades } from './lexicon/grades';
import { buildLexicon, type Lexicon } from './lexicon/lexicon';
import { nameLexicon } from './names/lexicon';
import { wordsOfName } from './names/words';
import { checkText, MAX_ENTRY_LENGTH, type Settings } from './options';
import { Prefilter } from './prefilter/prefilter';
import { censor, readStyle } from './report/censor';
import { type Decision, explainMatch, explainSpared, leftOut, listDecisions } from './report/explain';
import { apartFrom, isCertain, toMatch, withoutOverlaps } from './report/matches';
import { censorStream } from './report/stream';
import { AllowList } from './rules/allow-list';
import type { Candidate } from './rules/candidate';
import { type Doubt, doubtOf } from './rules/doubts';
import type { Rule } from './rules/rule';
import { NAME_RULES, RULES } from './rules/table';
import { Scanner } from './scanner';
import type { Listener } from './search/matcher';
import type { Steps } from './steps';
import { STREAM } from './thresholds';
import type { Filter, Match } from './types';
import { vocabularyOf } from './vocabulary';

type Describe<Found> = (candidate: Candidate, doubt: Doubt | undefined) => Found;

const STOP_AT_FIRST: Listener = { matched: () => true };
const STOP_AT_CERTAIN: Listener = { matched: (candidate) => !doubtOf(candidate) };

/** Puts every match into a list. */
const collectInto = <Found>(found: Found[], describe: Describe<Found>): Listener => ({
  matched(candidate) {
    found.push(describe(candidate, doubtOf(candidate)));
    return false;
  },
});

/**
 * Wires the stages together. The prefilter holds only for the whole table of rules, so a filter
 * that is given `otherRules` goes without it. That is how rules are measured and the dictionary is built.
 */
export function* assemble(
  settings: Settings,
  english: DictionaryData,
  otherRules?: readonly Rule[],
): Steps<Filter> {
  const { words, allow } = settings;
  const rules = otherRules ?? RULES;
  const vocabulary = yield* vocabularyOf(english, settings.packs);
  const { dictionary, languages, lexicon, salt } = vocabulary;
  const lexicons: Lexicon[] = settings.builtIn ? [lexicon] : [];
  if (words.length > 0) lexicons.push(yield* buildLexicon(customSpellings(words, true)));
  const allowList = allow.length > 0 ? yield* AllowList.build(allow, lexicons) : undefined;
  const selection = { ...settings.selection, grades: ownGrades(settings.builtIn ? words : [], lexicon) };
  const setup = { dictionary, languages, selection, allowList };
  const prefilter = new Prefilter(lexicon, salt, setup, settings.cache);
  const scanner = new Scanner(lexicons, setup, otherRules ? undefined : prefilter);

  const onlyCertain = settings.minConfidence === 'certain';
  const stopAtWanted = onlyCertain ? STOP_AT_CERTAIN : STOP_AT_FIRST;

  function report(matches: Match[], text: string): Match[] {
    const wanted = onlyCertain ? matches.filter(isCertain) : matches;
    return wanted.length > 1 ? withoutOverlaps(wanted, text) : wanted;
  }

  function scan(text: string, applied = rules): Match[] {
    const matches: Match[] = [];
    scanner.scan(text, applied, collectInto(matches, toMatch));
    return report(matches, text);
  }

  function scanName(name: string, extra?: unknown): Match[] {
    checkText(name, extra);
    // Through `vocabulary`, which other filters can share only while this one holds it.
    const all = settings.builtIn ? [...lexicons, nameLexicon(vocabulary.lexicon)] : lexicons;
    const matches: Match[] = [];
    const words = wordsOfName(name, all, dictionary);
    new Scanner(all, setup, undefined).scan(
      name,
      [...rules, ...NAME_RULES],
      collectInto(matches, toMatch),
      words,
    );
    // The allow list may hold the name as it is typed, without the spaces.
    return report(matches, name).filter(
      ({ start, end }) => !(allowList && name.length <= MAX_ENTRY_LENGTH && scanner.allows(name, start, end)),
    );
  }

  return {
    test(text, extra?: unknown) {
      checkText(text, extra);
      return scanner.scan(text, rules, stopAtWanted);
    },
    scan(text, extra?: unknown) {
      checkText(text, extra);
      return scan(text);
    },
    scanName,
    censor(text: string, style?: unknown) {
      checkText(text, style);
      return censor(scan, readStyle(style), text);
    },
    censorStream(style) {
      // An entry may be spelled out, with a space after each letter.
      const reach = [...words.map(({ word }) => word), ...allow].reduce(
        (most, entry) => Math.max(most, 2 * entry.length),
        STREAM.reach,
      );
      return censorStream(
        { scan, firstSuspect: (text) => scanner.firstSuspect(text), reach },
        readStyle(style),
      );
    },
    explain(text, extra?: unknown) {
      checkText(text, extra);
      const found: Decision[] = [];
      const spared: Decision[] = [];
      scanner.scan(text, rules, collectInto(found, explainMatch));
      scanner.scan(text, rules, {
        matched: () => false,
        spared: (c, rule) => spared.push(...explainSpared(c, rule)),
      });
      const matches = withoutOverlaps(found, text).map((match) =>
        onlyCertain && !isCertain(match) ? leftOut(match) : match,
      );
      return listDecisions(matches, spared, text);
    },
    scanAllowed(text, extra?: unknown) {
      checkText(text, extra);
      if (!allowList) return [];
      const unchecked = rules.filter(({ name }) => name !== 'allow-list');
      return apartFrom(scan(text, unchecked), scan(text));
    },
    allows(text, start = 0, end = text?.length) {
      checkText(text);
      return allowList !== undefined && scanner.allows(text, start, end);
    },
    lookUp(word) {
      checkText(word);
      const entry = lookUp(lexicon, word);
      return entry && { word: entry.word, severity: entry.severity, category: entry.category };
    },
    cacheStats: () => prefilter.stats(),
  };
}
