import type { z } from 'zod';

const ERRORS = {
  badRequest: [400, 0, '400: Bad Request'],
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unknownAutoModRule: [404, 0, 'Unknown Auto Moderation Rule'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownEmoji: [400, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownBan: [404, 10026, 'Unknown Ban'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyWebhooks: [400, 30007, 'Maximum number of webhooks reached (15)'],
  tooManyChannels: [400, 30013, 'Maximum number of guild channels reached (500)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  dmChannel: [403, 50003, 'Cannot execute action on a DM channel'],
  notAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmRefused: [403, 50007, 'Cannot send messages to this user'],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  bulkCount: [400, 50016, 'You must provide at least 2 and fewer than 100 messages to delete.'],
  systemMessage: [403, 50021, 'Cannot execute action on a system message'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  invalidWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  invalidRecipient: [400, 50033, 'Invalid Recipient(s)'],
  bulkTooOld: [400, 50034, 'You can only bulk delete messages that are under 14 days old.'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  noMutualGuild: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  twoFactorRequired: [403, 60003, 'Two factor is required for this operation'],
  threadLocked: [403, 160005, 'Thread is locked'],
  forumNeedsThread: [400, 220001, 'Webhooks posted to forum channels must have a thread_name or thread_id'],
} as const;

/** A refusal of the REST API, with Discord's status and code. */
export class DiscordError extends Error {
  readonly status: number;
  readonly body: { code: number; message: string; errors?: object };

  constructor(name: keyof typeof ERRORS, errors?: object) {
    const [status, code, message] = ERRORS[name];
    super(message);
    this.status = status;
    this.body = { code, message, errors };
  }
}

/** A 429 that the route's headers gave no warning of. */
export class SublimitError extends Error {
  constructor(readonly seconds: number) {
    super('You are being rate limited.');
  }
}

/** A refusal of a control call; its message tells a person what to change. */
export class ControlError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
    this.name = 'ControlError';
  }
}

export function invalidField(path: readonly PropertyKey[], message: string): DiscordError {
  const leaf: object = { _errors: [{ code: 'BASE_TYPE_INVALID', message }] };
  return new DiscordError(
    'invalidBody',
    path.reduceRight((inner: object, key) => ({ [key]: inner }), leaf),
  );
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body ?? {});
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  throw invalidField(issue?.path ?? [], issue?.message ?? 'Invalid value');
}
