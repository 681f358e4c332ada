import { type APIMessage, type APIUser, ApplicationIntegrationType, MessageType } from 'discord.js';

/** The ids by which an admin can exempt what posted it. Undefined for a member's own message. */
export function appIdsOf({ author, webhook_id, application_id }: APIMessage): string[] | undefined {
  if (!author.bot && !webhook_id) return undefined;
  return application_id ? [author.id, application_id] : [author.id];
}

/** A command's reply has a webhook's id too, but its name is the app's own. */
export const isFromWebhook = ({ webhook_id, interaction_metadata }: APIMessage) =>
  Boolean(webhook_id && !interaction_metadata);

/**
 * The member who made an app on their own account post it. What the server's apps say is not a member's doing, and
 * neither is an edit, which an app can make by itself.
 */
export function installerOf({
  interaction_metadata: metadata,
  edited_timestamp,
}: APIMessage): APIUser | undefined {
  if (edited_timestamp) return undefined;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const owners = metadata?.authorizing_integration_owners;
  return owners && !owners[GuildInstall] && owners[UserInstall] === metadata.user.id
    ? metadata.user
    : undefined;
}

/** Who answers for it: a member for their own app's reply, and otherwise its author. */
export const senderOf = (message: APIMessage): APIUser => installerOf(message) ?? message.author;

/** When its text was last written, by Discord's clock. */
export const postedAt = ({ edited_timestamp, timestamp }: APIMessage) =>
  new Date(edited_timestamp ?? timestamp);

/** "… started a thread" repeats the title, which is a text of its own. */
export const isTitleCopy = ({ type }: APIMessage) => type === MessageType.ThreadCreated;

/** Discord does not say who wrote what is forwarded, and a member may forward abuse to report it. */
export const isBlameless = (message: APIMessage) =>
  isTitleCopy(message) || Boolean(message.message_snapshots?.length);

/** A member wrote it, and nobody else can change it. */
export const isMembersOwn = (message: APIMessage) => !appIdsOf(message) && !isBlameless(message);
