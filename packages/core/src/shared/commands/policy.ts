import { PUNISHMENT_NAMES, PUNISHMENTS, type PunishmentName } from '../actions';
import { LADDER_LIMITS } from '../policy/ladder';
import { LEVEL_LABELS, SEVERITY_LABELS } from '../policy/levels';
import { MAX_RESPONSE_STRIKES, TREATMENT_LABELS } from '../policy/responses';
import { CHANNEL, ROLE } from './bypasses';
import { command, MANAGERS } from './types';

const PUNISHMENT_CHOICES = Object.fromEntries(
  PUNISHMENT_NAMES.map((name) => [name, PUNISHMENTS[name].label]),
) as Record<PunishmentName, string>;
const MAX_MINUTES = Math.max(...PUNISHMENT_NAMES.map((name) => PUNISHMENTS[name].maxMinutes ?? 0));

export const POLICY_COMMANDS = [
  command({
    name: 'policy',
    description: "Show this server's whole policy in plain sentences",
    category: 'Moderation',
    permissions: MANAGERS,
    tags: ['settings', 'list'],
    parameters: [],
    examples: ['/policy'],
  }),
  command({
    name: 'response',
    description: 'Choose what happens to a message of one severity, and how many strikes it earns',
    category: 'Moderation',
    permissions: MANAGERS,
    tags: ['settings', 'strikes'],
    parameters: [
      {
        name: 'severity',
        description: 'Which words',
        required: true,
        type: 'string',
        choices: SEVERITY_LABELS,
      },
      {
        name: 'message',
        description: 'What is done to the message',
        required: false,
        type: 'string',
        choices: TREATMENT_LABELS,
      },
      {
        name: 'strikes',
        description: 'How many strikes it earns',
        required: false,
        type: 'integer',
        min: 0,
        max: MAX_RESPONSE_STRIKES,
      },
    ],
    examples: [
      '/response severity:Mild words message:Censor strikes:0',
      '/response severity:Severe words strikes:10',
    ],
  }),
  command({
    name: 'ladder',
    description: 'Set or remove one step of the ladder, which takes the place of the action mode',
    category: 'Moderation',
    permissions: MANAGERS,
    tags: ['settings', 'strikes', 'timeout'],
    parameters: [
      {
        name: 'strikes',
        description: 'The strike from which the step applies',
        required: true,
        type: 'integer',
        min: 1,
        max: LADDER_LIMITS.strikes,
      },
      {
        name: 'action',
        description: 'What it earns',
        required: true,
        type: 'string',
        choices: { ...PUNISHMENT_CHOICES, remove: 'Remove this step' },
      },
      {
        name: 'minutes',
        description: 'How long a timeout lasts, up to 28 days',
        required: false,
        type: 'integer',
        min: 1,
        max: MAX_MINUTES,
      },
    ],
    examples: ['/ladder strikes:3 action:Timeout minutes:60', '/ladder strikes:10 action:Ban'],
  }),
  command({
    name: 'clearladder',
    description: 'Remove the ladder, and go back to the action mode',
    category: 'Moderation',
    permissions: MANAGERS,
    tags: ['settings', 'remove'],
    parameters: [],
    examples: ['/clearladder'],
  }),
  command({
    name: 'channellevel',
    description: 'Make a category, channel or thread stricter or looser than the rest',
    category: 'Channels',
    permissions: MANAGERS,
    tags: ['channels', 'settings'],
    parameters: [
      CHANNEL,
      {
        name: 'level',
        description: 'The strictness there',
        required: true,
        type: 'string',
        choices: { ...LEVEL_LABELS, inherit: 'Inherit' },
      },
    ],
    examples: [`/channellevel channel:#off-topic level:${LEVEL_LABELS.severe}`],
  }),
  command({
    name: 'rolelevel',
    description: 'Loosen the filter for a role, or turn it off, without giving the role control of the bot',
    category: 'Roles',
    permissions: MANAGERS,
    tags: ['roles', 'settings'],
    parameters: [
      ROLE,
      {
        name: 'level',
        description: 'The strictest level that its members meet',
        required: true,
        type: 'string',
        choices: { strong: LEVEL_LABELS.strong, severe: LEVEL_LABELS.severe, off: 'Off', inherit: 'Inherit' },
      },
    ],
    examples: ['/rolelevel role:@Trusted level:Off'],
  }),
] as const;
