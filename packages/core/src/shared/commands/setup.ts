import { CHANNEL_TYPES } from '../guild';
import { PRESET_NAMES, PRESETS, type PresetName } from '../policy/presets';
import { command, MANAGERS } from './types';

export const SETUP_COMMANDS = [
  command({
    name: 'autosetup',
    description: 'Create a private log channel, choose a preset and list what is still missing',
    category: 'Setup',
    permissions: MANAGERS,
    tags: ['setup', 'logs'],
    parameters: [
      {
        name: 'preset',
        description: 'A ready-made policy. Leave it out to see what each one does',
        required: false,
        type: 'string',
        choices: Object.fromEntries(PRESET_NAMES.map((name) => [name, PRESETS[name].label])) as Record<
          PresetName,
          string
        >,
      },
    ],
    examples: ['/autosetup', '/autosetup preset:Community'],
  }),
  command({
    name: 'dashboard',
    description: 'Get the link to the web dashboard',
    category: 'Setup',
    permissions: MANAGERS,
    tags: ['setup', 'dashboard'],
    parameters: [],
    examples: ['/dashboard'],
  }),
  command({
    name: 'setlogchannel',
    description: 'Choose the channel where violations are logged',
    category: 'Config',
    permissions: MANAGERS,
    tags: ['logs', 'channels', 'settings'],
    parameters: [
      {
        name: 'channel',
        description: 'A text channel that only moderators can read',
        required: true,
        type: 'channel',
        channelTypes: [CHANNEL_TYPES.text],
      },
    ],
    examples: ['/setlogchannel channel:#staff-notes'],
  }),
  command({
    name: 'toggle',
    description: 'Turn the filter on or off',
    category: 'Config',
    permissions: MANAGERS,
    tags: ['settings'],
    parameters: [
      { name: 'enabled', description: 'On or off. Leave it out to flip', required: false, type: 'boolean' },
    ],
    examples: ['/toggle', '/toggle enabled:True'],
  }),
  command({
    name: 'exportconfig',
    description: 'Download the settings, words and bypasses as a JSON file',
    category: 'Config',
    permissions: MANAGERS,
    tags: ['backup', 'settings'],
    parameters: [],
    examples: ['/exportconfig'],
  }),
  command({
    name: 'importconfig',
    description: 'Review the changes in an exported file, then apply them after a backup',
    category: 'Config',
    permissions: MANAGERS,
    tags: ['backup', 'settings'],
    parameters: [
      { name: 'file', description: 'A file from /exportconfig', required: true, type: 'attachment' },
    ],
    examples: ['/importconfig file:bleep-config.json'],
  }),
] as const;
