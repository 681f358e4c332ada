import { SETTING_OPTIONS } from './setting-options';
import { command, MANAGERS } from './types';

export const MODERATION_COMMANDS = [
  command({
    name: 'swearaction',
    description: 'Show or change what is blocked and what happens to offenders',
    category: 'Moderation',
    permissions: MANAGERS,
    tags: ['settings', 'timeout', 'kick', 'strikes'],
    parameters: SETTING_OPTIONS.map(({ parameter }) => parameter),
    examples: [
      '/swearaction',
      '/swearaction action:Delete + timeout timeout_after_swears:3 timeout_minutes:10',
      '/swearaction languages:es, pt',
      '/swearaction ban_for_slurs:True',
      '/swearaction log_only:True',
    ],
  }),
  command({
    name: 'warnings',
    description: 'Show your strikes, appeal, or ask for your data to be deleted',
    category: 'Moderation',
    tags: ['strikes', 'list', 'appeal', 'privacy'],
    parameters: [
      { name: 'user', description: 'For moderators: another member', required: false, type: 'user' },
    ],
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
