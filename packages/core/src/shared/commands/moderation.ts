import { CHANNEL_TYPES } from '../guild';
import {
  ACTION_TYPE_LABELS,
  CATEGORY_LABELS,
  type ExportSchedule,
  SETTING_BOUNDS,
  STRICTNESS_LABELS,
  type StrikeExpiry,
} from '../settings';
import { command, MANAGERS } from './types';

const EXPIRY_CHOICES = {
  never: 'Never',
  monthly: 'At the start of each month (UTC)',
  days: 'After strike_expiry_days',
} satisfies Record<StrikeExpiry, string>;

const SCHEDULE_CHOICES = {
  off: 'Off',
  daily: 'Daily',
  weekly: 'Weekly',
  monthly: 'Monthly',
} satisfies Record<ExportSchedule, string>;

const count = <const Name extends keyof typeof SETTING_BOUNDS>(name: Name, description: string) =>
  ({ name, description, required: false, type: 'integer', ...SETTING_BOUNDS[name] }) as const;

const flag = <const Name extends string>(name: Name, description: string) =>
  ({ name, description, required: false, type: 'boolean' }) as const;

const choice = <const Name extends string>(
  name: Name,
  description: string,
  choices: Record<string, string>,
) => ({ name, description, required: false, type: 'string', choices }) as const;

export const MODERATION_COMMANDS = [
  command({
    name: 'swearaction',
    description: 'Show or change what is blocked and what happens to offenders',
    category: 'Moderation',
    permissions: MANAGERS,
    tags: ['settings', 'timeout', 'kick', 'strikes'],
    parameters: [
      choice('action', 'How far repeat offenders are escalated', ACTION_TYPE_LABELS),
      count('timeout_after_swears', 'The strike that earns a timeout'),
      count('timeout_minutes', 'How long a timeout lasts'),
      count('kick_after_swears', 'The strike that earns a kick; higher than the timeout threshold'),
      choice('strictness', 'Which built-in words are blocked', STRICTNESS_LABELS),
      {
        name: 'categories',
        description: `Built-in categories to block: all, none, or some of ${Object.keys(CATEGORY_LABELS).join(', ')}`,
        required: false,
        type: 'string',
        maxLength: 100,
      },
      flag('built_in_list', 'Use the built-in word list as well as your own'),
      flag('log_only', 'Only log: delete nothing and punish nobody'),
      choice('strike_expiry', 'When strikes lapse', EXPIRY_CHOICES),
      count('strike_expiry_days', 'Days until a strike lapses'),
      flag('notify_in_channel', 'Post a short notice that removes itself'),
      flag('notify_by_dm', 'Send the member a direct message with an Appeal button'),
      flag('scan_nicknames', 'Check nicknames too'),
      flag('automod_sync', "Block plain spellings before they are posted, through Discord's AutoMod"),
      choice('export_schedule', 'How often the log is posted as a CSV file', SCHEDULE_CHOICES),
      {
        name: 'export_channel',
        description: 'Where the scheduled CSV file is posted',
        required: false,
        type: 'channel',
        channelTypes: [CHANNEL_TYPES.text],
      },
    ],
    examples: [
      '/swearaction',
      '/swearaction action:Delete + timeout timeout_after_swears:3 timeout_minutes:10',
      '/swearaction log_only:True',
    ],
  }),
  command({
    name: 'warnings',
    description: "Show your strikes, or as a moderator another member's",
    category: 'Moderation',
    tags: ['strikes', 'list'],
    parameters: [{ name: 'user', description: 'The member; you if left out', required: false, type: 'user' }],
    examples: ['/warnings', '/warnings user:@member'],
  }),
  command({
    name: 'resetwarnings',
    description: "Set a member's strikes back to zero",
    category: 'Moderation',
    permissions: MANAGERS,
    tags: ['strikes', 'remove'],
    parameters: [{ name: 'user', description: 'The member', required: true, type: 'user' }],
    examples: ['/resetwarnings user:@member'],
  }),
] as const;
