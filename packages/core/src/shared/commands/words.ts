import { GRADINGS } from '../grading';
import { command, MANAGERS } from './types';

const WORDS = {
  name: 'words',
  description: 'Words or phrases, with commas between them; * at either end as a wildcard',
  required: true,
  type: 'string',
} as const;

const PATTERN = {
  name: 'pattern',
  description: 'A regular expression, in RE2 syntax. Letter case is ignored',
  required: true,
  type: 'string',
} as const;

const SEVERITY = {
  name: 'severity',
  description: 'Sets the level and the response that apply, also for entries that are listed already',
  required: false,
  type: 'string',
  choices: { mild: 'Mild', strong: 'Strong', severe: 'Severe', ungraded: 'Ungraded: strong, at every level' },
} as const;

const LIST = {
  name: 'list',
  description: 'A named list; the main list if left out',
  required: false,
  type: 'string',
  autocomplete: true,
} as const;

const PART = {
  ...LIST,
  description: 'Blocked words if left out; or Allowed words, Patterns, a named list, or "spoilers: patterns"',
} as const;

const GRADING = {
  name: 'severity',
  description: 'What the new entries count as; if left out, as the built-in list has them, else strong',
  required: false,
  type: 'string',
  choices: GRADINGS,
} as const;

export const WORD_COMMANDS = [
  command({
    name: 'addword',
    description: 'Block words or phrases, with their disguises',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'add'],
    parameters: [WORDS, SEVERITY, LIST],
    examples: [
      '/addword words:zorblat',
      '/addword words:noob severity:Mild',
      '/addword words:zorblat, free nitro, scam*',
    ],
  }),
  command({
    name: 'removeword',
    description: 'Take words off the blocked list',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'remove'],
    parameters: [{ ...WORDS, autocomplete: true }, LIST],
    examples: ['/removeword words:zorblat, free nitro'],
  }),
  command({
    name: 'allowword',
    description: 'Never block these words or phrases, built-in ones included',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'allow', 'add'],
    parameters: [WORDS, LIST],
    examples: ['/allowword words:shit happens'],
  }),
  command({
    name: 'unallowword',
    description: 'Take words off the allow list',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'allow', 'remove'],
    parameters: [{ ...WORDS, autocomplete: true }, LIST],
    examples: ['/unallowword words:shit happens'],
  }),
  command({
    name: 'addpattern',
    description: 'Block whatever a regular expression matches',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'add'],
    parameters: [PATTERN, SEVERITY, LIST],
    examples: [String.raw`/addpattern pattern:discord\.gg/\w+`],
  }),
  command({
    name: 'removepattern',
    description: 'Take a regular expression off the list of patterns',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'remove'],
    parameters: [{ ...PATTERN, autocomplete: true }, LIST],
    examples: [String.raw`/removepattern pattern:discord\.gg/\w+`],
  }),
  command({
    name: 'importwords',
    description: 'Review a word list from a file, then add it after a backup',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'add'],
    parameters: [
      { name: 'file', description: 'Text, CSV, TSV or JSON', required: true, type: 'attachment' },
      PART,
      GRADING,
    ],
    examples: ['/importwords file:words.txt'],
  }),
  command({
    name: 'importautomod',
    description:
      "Review this server's AutoMod keyword rules, then copy each as a list. You need Manage Server",
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'add', 'setup'],
    parameters: [GRADING],
    examples: ['/importautomod'],
  }),
  command({
    name: 'listwords',
    description: "Show this server's blocked words, allowed words or patterns, to you alone",
    category: 'Words',
    tags: ['words', 'list'],
    parameters: [PART],
    examples: ['/listwords', '/listwords list:Allowed words'],
  }),
  command({
    name: 'clearwords',
    description: "Remove all of this server's blocked words, allowed words or patterns, after you confirm",
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'remove'],
    parameters: [PART],
    examples: ['/clearwords'],
  }),
] as const;
