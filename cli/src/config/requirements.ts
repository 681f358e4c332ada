import { MAKE_A_KEY, type VariableName } from './variables';

/** What a process is for: everything, one half of a larger installation, or work on the data alone. */
export type Role = 'start' | 'web' | 'bot' | 'data';

const WHAT_TO_SET = {
  DISCORD_TOKEN: 'copy it from the Bot page of the Discord developer portal',
  DISCORD_CLIENT_ID: 'copy it from the OAuth2 page of the Discord developer portal',
  DISCORD_CLIENT_SECRET: 'copy it from the OAuth2 page of the Discord developer portal',
  PUBLIC_URL: 'set it to the address at which people open the dashboard, such as http://localhost:3000',
  DATABASE_URL: 'set it to the PostgreSQL database that all the processes share',
  REDIS_URL: 'set it to the Redis that all the processes share',
  SECRET_KEY: `give every process the same one, made with: ${MAKE_A_KEY}`,
} satisfies Partial<Record<VariableName, string>>;

type Requirement = keyof typeof WHAT_TO_SET;

const SIGN_IN = ['DISCORD_CLIENT_ID', 'DISCORD_CLIENT_SECRET'] as const;
const SHARED = ['DATABASE_URL', 'REDIS_URL', 'SECRET_KEY'] as const;

function required(role: Role, isSet: (name: VariableName) => boolean): Requirement[] {
  if (role === 'web') return ['DISCORD_TOKEN', ...SIGN_IN, 'PUBLIC_URL', ...SHARED];
  if (role === 'bot') return ['DISCORD_TOKEN', 'PUBLIC_URL', ...SHARED];
  // Half of Discord's settings are a mistake, not a wish for the sandbox.
  if (!isSet('DISCORD_TOKEN') && !SIGN_IN.some(isSet)) return [];
  if (role === 'data') return ['DISCORD_TOKEN'];
  const discord: Requirement[] = ['DISCORD_TOKEN', ...SIGN_IN, 'PUBLIC_URL'];
  return isSet('DATABASE_URL') && isSet('REDIS_URL') ? [...discord, 'SECRET_KEY'] : discord;
}

/** One sentence for each variable that the role needs and lacks. */
export function findMissing(role: Role, isSet: (name: VariableName) => boolean): string[] {
  return required(role, isSet)
    .filter((name) => !isSet(name))
    .map((name) => `${name} is not set, so ${WHAT_TO_SET[name]}`);
}
