import { censor, readStyle } from './censor';
import type { Dictionary } from './dictionary/dictionary';
import { isSelected } from './list/built-in';
import { customSpellings } from './list/custom';
import { builtInLexicon } from './list/shared-lexicon';
import { AllowList } from './match/allow';
import { buildLexicon, type Lexicon } from './match/lexicon';
import { Matcher, textCells } from './match/matcher';
import { checkText, type Settings } from './options';
import { Report } from './report';
import { Scanner, type Sink } from './scanner';
import type { Steps } from './steps';
import { foldEntry } from './text/cells';
import { PUNCTUATION, Tokeniser } from './tokens';
import type { Filter, Match } from './types';

/** Wires the stages together. The dictionary is a parameter because building it takes a filter that has none. */
export function* assemble(settings: Settings, dictionary: Dictionary): Steps<Filter> {
  const { words, allow, minSeverity, categories } = settings;
  const lexicons: Lexicon[] = [];
  if (words.length > 0) lexicons.push(yield* buildLexicon(customSpellings(words, true)));
  if (settings.builtIn) lexicons.push(builtInLexicon());
  const matcher = new Matcher(dictionary, lexicons, (entry) => isSelected(entry, minSeverity, categories));
  let punctuated = false;
  for (const word of words) {
    punctuated ||= PUNCTUATION.test(foldEntry(word));
    yield;
  }
  const scanner = new Scanner(matcher, new Tokeniser(punctuated), settings.cache);
  const allowList = allow.length > 0 ? yield* AllowList.build(allow) : undefined;

  let report: Report | undefined;
  let found = false;
  const sink =
    (firstOnly: boolean, allowed: AllowList | undefined): Sink =>
    (findings, text) => {
      report ??= new Report(text, allowed);
      for (const finding of findings) {
        if (report.add(finding)) found = true;
        if (found && firstOnly) return true;
      }
      return false;
    };
  const takeFirst = sink(true, allowList);
  const takeAll = sink(false, allowList);
  const takeAllowedToo = sink(false, undefined);

  /** Leaves no reference to the text behind. */
  function run(text: string, take: Sink): Report | undefined {
    checkText(text);
    found = false;
    report = undefined;
    scanner.scan(text, take);
    textCells.release();
    const result = found ? report : undefined;
    report = undefined;
    return result;
  }

  const scan = (text: string): Match[] => run(text, takeAll)?.finish() ?? [];
  return {
    scan,
    test: (text) => run(text, takeFirst) !== undefined,
    censor: (text, style) => censor(text, scan(text), readStyle(style)),
    scanAllowed(text) {
      const standing = scan(text);
      const all = allowList ? (run(text, takeAllowedToo)?.finish() ?? []) : [];
      let next = 0;
      return all.filter(({ start, end }) => {
        while (next < standing.length && standing[next].end <= start) next++;
        return next === standing.length || standing[next].start >= end;
      });
    },
    allows(text, start = 0, end = text?.length) {
      checkText(text);
      if (!allowList) return false;
      const covered = allowList.covers(textCells.read(text), start, end);
      textCells.release();
      return covered;
    },
    cacheStats: () => scanner.stats(),
  };
}
