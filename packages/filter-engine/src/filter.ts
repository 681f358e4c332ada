import { censor, readStyle } from './censor';
import { checkText, readSelection, readSettings, type Selection } from './options';
import { type Filter, type FilterOptions, type ListOptions, type Match, SEVERITIES } from './types';

type Entry = Pick<Match, 'word' | 'severity' | 'category'>;

const LIST: [Entry['severity'], Entry['category'], string][] = [
  ['severe', 'slur', 'nigger faggot retard'],
  ['strong', 'swearing', 'fuck shit ass'],
  ['strong', 'insult', 'bitch cunt asshole bastard'],
  ['strong', 'sexual', 'dick pussy whore slut'],
  ['strong', 'harm', 'kys'],
  ['mild', 'swearing', 'damn hell crap wtf idiot'],
];
const READINGS: Record<string, string> = { a: 'a4@', e: 'e3', i: 'i1!', o: 'o0', s: 's5$', t: 't7' };

function builtIn({ minSeverity, categories }: Selection): Entry[] {
  return LIST.filter(
    ([severity, category]) =>
      SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(minSeverity) &&
      categories.some((c) => c === category),
  ).flatMap(([severity, category, words]) => words.split(' ').map((word) => ({ word, severity, category })));
}

function pattern(word: string): RegExp {
  const body = [
    ...word
      .trim()
      .toLowerCase()
      .replace(/^\*|\*$|\s/g, ''),
  ]
    .map((letter) => `[${READINGS[letter] ?? `\\u{${letter.codePointAt(0)?.toString(16)}}`}]+`)
    .join('[ ._*-]?');
  const before = word.startsWith('*') ? '\\p{L}*' : '';
  const after = word.endsWith('*') ? '\\p{L}*' : '(?:s|ed|ing)?';
  return new RegExp(`(?<!\\p{L})${before}${body || '(?!)'}${after}(?!\\p{L})`, 'giu');
}

/** The undisguised spellings of the built-in list, most important first. */
export function plainSpellings(options?: ListOptions): string[] {
  return builtIn(readSelection(options)).map(({ word }) => word);
}

/** Builds a filter. */
export function createFilter(options?: FilterOptions): Filter {
  const settings = readSettings(options);
  const custom = settings.words.map((word): Entry => ({ word, severity: 'strong', category: 'custom' }));
  const entries = [...custom, ...(settings.builtIn ? builtIn(settings) : [])];
  const patterns = entries.map((entry) => [entry, pattern(entry.word)] as const);
  const allow = settings.allow.map(pattern);

  function scan(text: string): Match[] {
    checkText(text);
    const taken = allow.flatMap((p) =>
      [...text.matchAll(p)].map((m) => ({ start: m.index, end: m.index + m[0].length })),
    );
    const matches: Match[] = [];
    for (const [entry, expression] of patterns) {
      for (const { 0: typed, index: start } of text.matchAll(expression)) {
        const end = start + typed.length;
        if ([...taken, ...matches].some((span) => span.start < end && start < span.end)) continue;
        const layer = typed.toLowerCase().startsWith(entry.word.toLowerCase()) ? 'direct' : 'variant';
        matches.push({ ...entry, start, end, layer });
      }
    }
    return matches.sort((a, b) => a.start - b.start);
  }

  return {
    scan,
    test: (text) => scan(text).length > 0,
    censor: (text, style) => censor(text, scan(text), readStyle(style)),
    cacheStats: () => ({ hits: 0, misses: 0, hitRate: 0, size: 0, capacity: 0 }),
  };
}
