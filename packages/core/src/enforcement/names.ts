// The names that are stored with a text, which may offend too.
import type { Rules } from '../rules/compile';
import type { RulesService } from '../rules/service';
import { storable } from '../support/validate';
import type { PostedText } from './violation';

type Named = Pick<PostedText, 'author' | 'channel'>;

/** An offending title is a member's text, and is not stored. */
async function channelName(service: RulesService, rules: Rules, { channel }: Named, isTitle: boolean) {
  if (!channel?.thread) return channel?.name ?? '';
  const offends = isTitle || (await service.offends(rules, channel.name));
  return offends ? `thread in ${channel.thread.parentName}` : channel.name;
}

/** So is the name that a webhook posts under. */
async function authorName(service: RulesService, rules: Rules, { author }: Named) {
  return author.isWebhook && (await service.nameOffends(rules, author.name)) ? 'A webhook' : author.name;
}

/** Who posted a text and where, by the names of the columns. */
export async function whoAndWhere(service: RulesService, rules: Rules, text: Named, isTitle = false) {
  const { author, channel } = text;
  return {
    user_id: author.id,
    username: storable(await authorName(service, rules, text)) || 'Unknown User',
    user_avatar: author.avatar,
    channel_id: channel?.id ?? null,
    channel_name: storable(await channelName(service, rules, text, isTitle)) || 'Unknown Channel',
    thread: channel?.thread && { parent_id: channel.thread.parentId, type: channel.thread.type },
  };
}

export type WhoAndWhere = Awaited<ReturnType<typeof whoAndWhere>>;
