import { PRESET_NAMES, PRESETS, type PresetName } from '../policy/presets';
import { LIMITS } from '../product';
import { command, MANAGERS } from './types';

const COMMON = { category: 'Words', permissions: MANAGERS, tags: ['words', 'list'] } as const;

const NEW_NAME = {
  name: 'name',
  description: 'What to call it',
  required: true,
  type: 'string',
  maxLength: LIMITS.listNameLength,
} as const;

const LIST = {
  name: 'list',
  description: 'Its name',
  required: true,
  type: 'string',
  autocomplete: true,
} as const;

const SCOPE = [
  {
    name: 'only_in',
    description: 'A channel or category to which it is confined',
    required: false,
    type: 'channel',
  },
  { name: 'not_in', description: 'A channel or category that it spares', required: false, type: 'channel' },
  { name: 'not_for', description: 'A role that it spares', required: false, type: 'role' },
] as const;

const PRESET_LABELS = Object.fromEntries(PRESET_NAMES.map((name) => [name, PRESETS[name].label])) as Record<
  PresetName,
  string
>;

export const LIST_COMMANDS = [
  command({
    ...COMMON,
    name: 'lists show',
    description: 'Show the named lists, and where each applies',
    parameters: [],
    examples: ['/lists show'],
  }),
  command({
    ...COMMON,
    name: 'lists create',
    description: 'Make a list with a scope of its own',
    parameters: [NEW_NAME, ...SCOPE],
    examples: ['/lists create name:spoilers not_in:#off-topic', '/lists create name:links not_for:@Trusted'],
  }),
  command({
    ...COMMON,
    name: 'lists scope',
    description: "Add to a list's scope, or take from it",
    parameters: [
      LIST,
      ...SCOPE,
      {
        name: 'remove',
        description: 'Take these out of the scope instead',
        required: false,
        type: 'boolean',
      },
    ],
    examples: ['/lists scope list:links not_in:#forum', '/lists scope list:links not_in:#forum remove:True'],
  }),
  command({
    ...COMMON,
    name: 'lists rename',
    description: 'Give a list another name',
    parameters: [LIST, NEW_NAME],
    examples: ['/lists rename list:links name:invites'],
  }),
  command({
    ...COMMON,
    name: 'lists export',
    description: 'Get one list as a file, for /importwords',
    parameters: [{ ...LIST, description: 'Its name; the main list if left out', required: false }],
    examples: ['/lists export list:spoilers'],
  }),
  command({
    ...COMMON,
    name: 'lists delete',
    description: 'Delete a list and its entries',
    parameters: [LIST],
    examples: ['/lists delete list:spoilers'],
  }),
  command({
    ...COMMON,
    name: 'replay',
    description: 'Try the rules on your recent chat. It changes nothing',
    tags: ['words', 'test'],
    parameters: [
      {
        name: 'words',
        description: 'Words to try too, with commas between them',
        required: false,
        type: 'string',
      },
      { name: 'pattern', description: 'A regular expression to try too', required: false, type: 'string' },
      {
        name: 'preset',
        description: 'A preset to try',
        required: false,
        type: 'string',
        choices: PRESET_LABELS,
      },
    ],
    examples: ['/replay', '/replay words:noob, scam*', '/replay preset:Family'],
  }),
] as const;
