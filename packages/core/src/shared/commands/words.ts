import { command, MANAGERS } from './types';

const WORDS = {
  name: 'words',
  description: 'Words apart by commas or spaces; phrases in quotes; * at either end as a wildcard',
  required: true,
  type: 'string',
} as const;

const LIST = {
  name: 'list',
  description: 'Which list; the blocked words if left out',
  required: false,
  type: 'string',
  choices: { blocked: 'Blocked words', allowed: 'Allowed words' },
} as const;

export const WORD_COMMANDS = [
  command({
    name: 'addword',
    description: 'Block words or phrases, with their disguises',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'add'],
    parameters: [WORDS],
    examples: ['/addword words:zorblat', '/addword words:zorblat, "free nitro", scam*'],
  }),
  command({
    name: 'removeword',
    description: 'Take words off the blocked list',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'remove'],
    parameters: [{ ...WORDS, autocomplete: true }],
    examples: ['/removeword words:zorblat "free nitro"'],
  }),
  command({
    name: 'allowword',
    description: 'Never block these words or phrases, built-in ones included',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'allow', 'add'],
    parameters: [WORDS],
    examples: ['/allowword words:"shit happens"'],
  }),
  command({
    name: 'unallowword',
    description: 'Take words off the allow list',
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'allow', 'remove'],
    parameters: [{ ...WORDS, autocomplete: true }],
    examples: ['/unallowword words:"shit happens"'],
  }),
  command({
    name: 'listwords',
    description: "Show this server's blocked or allowed words, to you alone",
    category: 'Words',
    tags: ['words', 'list'],
    parameters: [LIST],
    examples: ['/listwords', '/listwords list:Allowed words'],
  }),
  command({
    name: 'clearwords',
    description: "Remove all of this server's blocked or allowed words, after you confirm",
    category: 'Words',
    permissions: MANAGERS,
    tags: ['words', 'remove'],
    parameters: [LIST],
    examples: ['/clearwords'],
  }),
] as const;
