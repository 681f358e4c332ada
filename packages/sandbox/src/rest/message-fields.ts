import type { MessageBody } from '../schemas/messages';
import { DiscordError } from '../world/errors';
import { type AllowedMentions, pingsIn, storeFile } from '../world/messages';
import type { Channel, Message } from '../world/model';
import type { Call } from './route';

type Fields = Pick<Message, 'content' | 'embeds' | 'components' | 'attachments' | 'pings'>;

/** The message that a body describes, laid over `current` when it is an edit. */
export function messageFields(
  { world, files }: Call,
  channel: Channel,
  body: MessageBody,
  defaultMentions: AllowedMentions,
  current?: Message,
): Fields {
  const pick = <T>(sent: T | null | undefined, old: T | undefined, empty: T): T =>
    (sent === undefined ? old : sent) ?? empty;
  const kept = (current?.attachments ?? []).filter(
    ({ id }) => body.attachments === undefined || body.attachments?.some((it) => it.id === id),
  );
  const uploaded = files.map((file, index) => {
    const given = body.attachments?.find(({ id }) => id === String(index));
    return storeFile(world, channel, {
      ...file,
      description: given?.description ?? undefined,
      spoiler: given?.is_spoiler ?? false,
    });
  });
  const content = pick(body.content, current?.content, '').trim();
  const fields = {
    content,
    embeds: pick(body.embeds, current?.embeds, []),
    components: pick(body.components, current?.components, []),
    attachments: [...kept, ...uploaded],
    pings: pingsIn(content, body.allowed_mentions ?? defaultMentions),
  };
  if (!content && !fields.embeds.length && !fields.components.length && !fields.attachments.length) {
    throw new DiscordError('emptyMessage');
  }
  return fields;
}
