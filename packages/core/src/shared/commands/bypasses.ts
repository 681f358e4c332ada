import { command, MANAGERS } from './types';

export const ROLE = { name: 'role', description: 'The role', required: true, type: 'role' } as const;

export const CHANNEL = {
  name: 'channel',
  description: 'A channel, category or thread',
  required: true,
  type: 'channel',
} as const;

export const BYPASS_COMMANDS = [
  command({
    name: 'addallowedrole',
    description: 'Let a role bypass the filter and manage it in chat',
    category: 'Roles',
    permissions: MANAGERS,
    tags: ['bypass', 'roles', 'add'],
    parameters: [ROLE],
    examples: ['/addallowedrole role:@Trusted'],
  }),
  command({
    name: 'removeallowedrole',
    description: "End a role's bypass",
    category: 'Roles',
    permissions: MANAGERS,
    tags: ['bypass', 'roles', 'remove'],
    parameters: [ROLE],
    examples: ['/removeallowedrole role:@Trusted'],
  }),
  command({
    name: 'listroles',
    description: 'Show the roles that bypass the filter',
    category: 'Roles',
    tags: ['bypass', 'roles', 'list'],
    parameters: [],
    examples: ['/listroles'],
  }),
  command({
    name: 'addchannel',
    description: 'Exempt a channel, category or thread, and all that is inside it',
    category: 'Channels',
    permissions: MANAGERS,
    tags: ['bypass', 'channels', 'add'],
    parameters: [CHANNEL],
    examples: ['/addchannel channel:#off-topic'],
  }),
  command({
    name: 'removechannel',
    description: 'Filter an exempt channel, category or thread again',
    category: 'Channels',
    permissions: MANAGERS,
    tags: ['bypass', 'channels', 'remove'],
    parameters: [CHANNEL],
    examples: ['/removechannel channel:#off-topic'],
  }),
  command({
    name: 'listchannels',
    description: 'Show the exempt channels, categories and threads',
    category: 'Channels',
    tags: ['bypass', 'channels', 'list'],
    parameters: [],
    examples: ['/listchannels'],
  }),
] as const;
