import { z } from 'zod';

/* Each message completes a sentence that begins with the variable's name. None repeats the value, which may be a secret. */

const MIN_SECRET_LENGTH = 32;
export const MAKE_A_KEY = `node -p "crypto.randomBytes(32).toString('hex')"`;

const matching = (pattern: RegExp, message: string) => z.string().regex(pattern, message);

const parsesAs = (protocols: string[]) => (text: string) =>
  URL.canParse(text) && protocols.includes(new URL(text).protocol);

const port = z
  .string()
  .refine((text) => /^\d+$/.test(text) && +text >= 1 && +text <= 65_535, 'must be a number from 1 to 65535')
  .transform(Number);

const link = z.string().refine(parsesAs(['http:', 'https:']), {
  error: 'must be an address that begins with https:// or http://',
  abort: true,
});

const baseUrl = link.transform((text) => text.replace(/\/+$/, ''));

const origin = link
  .refine(
    (text) => new URL(text).href === `${new URL(text).origin}/`,
    'must be an address with nothing after the host and port, such as https://bleep.example.com',
  )
  .transform((text) => new URL(text).origin);

const oneOf = <const T extends string>(...choices: [T, ...T[]]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(choices, `must be one of ${choices.join(', ')}`));

const secret = (length: number) =>
  z.string().min(length, `must have at least ${length} characters, so make one with: ${MAKE_A_KEY}`);

export const variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((text) => text.replace(/^Bot\s+/i, ''))
    .pipe(
      matching(
        /^[!-~]+$/,
        'holds spaces or unusual characters, so copy it again from the Bot page of the Discord developer portal',
      ),
    )
    .optional(),
  DISCORD_CLIENT_ID: matching(
    /^\d{15,20}$/,
    'must be the long number called Client ID on the OAuth2 page of the Discord developer portal',
  ).optional(),
  DISCORD_CLIENT_SECRET: z.string().optional(),
  PUBLIC_URL: origin.optional(),
  DISCORD_MEMBERS_INTENT: z.stringbool('must be true or false').default(false),
  DISCORD_REQUESTS_PER_SECOND: matching(/^[1-9]\d{0,5}$/, 'must be a whole number such as 50')
    .transform(Number)
    .default(50),
  ALLOWED_SERVERS: matching(
    /^[\s,]*\d{15,20}(?:[\s,]+\d{15,20})*[\s,]*$/,
    'must be server ids with commas between them, as "bleep servers" lists them',
  )
    .transform((text) => new Set(text.match(/\d+/g)))
    .optional(),
  DISCORD_URL: baseUrl.default('https://discord.com'),
  DISCORD_CDN_URL: baseUrl.default('https://cdn.discordapp.com'),

  HOST: matching(/^[\w.:%-]+$/, 'must be an address to listen on, such as 127.0.0.1 or 0.0.0.0').default(
    '127.0.0.1',
  ),
  PORT: port.default(3000),
  SANDBOX_PORT: port.optional(),
  BOT_PORT: port.optional(),
  TRUST_PROXY: matching(/^\d$/, 'must be the number of proxies in front of Bleep, such as 1')
    .transform(Number)
    .default(0),

  DATA_DIR: z.string().default('.data'),
  // Not checked as a URL, because PostgreSQL's may name several hosts or none.
  DATABASE_URL: matching(
    /^postgres(ql)?:\/\/\S*$/,
    'must look like postgres://user:password@host:5432/database',
  ).optional(),
  REDIS_URL: z
    .string()
    .refine(parsesAs(['redis:', 'rediss:']), 'must look like redis://host:6379')
    .optional(),
  SECRET_KEY: secret(MIN_SECRET_LENGTH).optional(),

  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
  LOG_FORMAT: oneOf('json', 'pretty').optional(),
  METRICS_TOKEN: secret(16).optional(),

  FEEDBACK_CHANNEL_ID: matching(
    /^\d{15,20}$/,
    'must be the long number that Copy Channel ID gives in Discord',
  ).optional(),
  PRIVACY_CONTACT: z
    .string()
    .refine(
      (text) =>
        z.regexes.unicodeEmail.test(text) || (!/\s/.test(text) && parsesAs(['http:', 'https:'])(text)),
      'must be an email address, or an address that begins with https://',
    )
    .optional(),
  COMMUNITY_URL: link.optional(),
  STATUS_URL: link.optional(),
  FEEDBACK_URL: link.optional(),
  SOURCE_URL: link.optional(),
});

export type Variables = z.infer<typeof variables>;
export type VariableName = keyof Variables;
export const VARIABLE_NAMES = variables.keyof().options;
