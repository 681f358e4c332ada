import { LIMITS } from '../product';
import { ADMINISTRATORS, command } from './types';

export const SUPPORT_COMMANDS = [
  command({
    name: 'testswear',
    description: 'See what the filter makes of a message, and why. Nothing is counted or stored',
    category: 'Utility',
    tags: ['test', 'words'],
    parameters: [
      {
        name: 'message',
        description: 'The text to test',
        required: true,
        type: 'string',
        maxLength: LIMITS.messageLength,
      },
      {
        name: 'user',
        description: 'The member to test as; you if left out',
        required: false,
        type: 'user',
      },
      {
        name: 'channel',
        description: 'The place to test in; here if left out',
        required: false,
        type: 'channel',
      },
    ],
    examples: [
      '/testswear message:a classic from Scunthorpe',
      '/testswear message:damn user:@member channel:#off-topic',
    ],
  }),
  command({
    name: 'help',
    description: 'List the commands, or explain one',
    category: 'Info',
    tags: ['help', 'list'],
    parameters: [
      {
        name: 'command',
        description: 'The command to explain',
        required: false,
        type: 'string',
        maxLength: 40,
        autocomplete: true,
      },
    ],
    examples: ['/help', '/help command:addword'],
  }),
  command({
    name: 'stats',
    description: "Show this server's violation figures",
    category: 'Info',
    tags: ['monitoring', 'logs'],
    parameters: [
      {
        name: 'range',
        description: 'The period; 24 hours if left out',
        required: false,
        type: 'string',
        choices: { '24h': 'Last 24 hours', '7d': 'Last 7 days', '30d': 'Last 30 days', '1y': 'Last year' },
      },
    ],
    examples: ['/stats', '/stats range:Last 30 days'],
  }),
  command({
    name: 'health',
    description: 'Show the state of the bot, its database and its cache',
    category: 'Info',
    tags: ['monitoring'],
    parameters: [],
    examples: ['/health'],
  }),
  command({
    name: 'feedback',
    description: 'Open a form to write to whoever runs this bot',
    category: 'Support',
    tags: ['feedback'],
    parameters: [],
    examples: ['/feedback'],
  }),
  command({
    name: 'quickfeedback',
    description: 'Send a line to whoever runs this bot',
    category: 'Support',
    tags: ['feedback'],
    parameters: [
      {
        name: 'message',
        description: 'Your feedback. It is stored with your name',
        required: true,
        type: 'string',
        maxLength: LIMITS.feedbackLength,
      },
    ],
    examples: ['/quickfeedback message:The pardon button saved my evening'],
  }),
  command({
    name: 'debugperms',
    description: "Check the bot's permissions and say how to mend what is missing",
    category: 'Debug',
    tags: ['permissions', 'test'],
    parameters: [],
    examples: ['/debugperms'],
  }),
  command({
    name: 'debug_timeout',
    description: 'Check whether a member could be timed out, kicked or banned, without doing it',
    category: 'Debug',
    permissions: ADMINISTRATORS,
    tags: ['permissions', 'timeout', 'test'],
    parameters: [{ name: 'user', description: 'The member; you if left out', required: false, type: 'user' }],
    examples: ['/debug_timeout user:@member'],
  }),
] as const;
