import { createHash } from 'node:crypto';
import { z } from 'zod';
import { ControlError } from '../world/errors';
import { seedId } from '../world/ids';
import type { Emoji } from '../world/model';
import { addReaction, EMOJI_PER_MESSAGE, emojiKey, findReaction, removeReaction } from '../world/reactions';
import { control, ref } from './control';
import { admit, findMessage, findPerson, requireSight } from './find';

const REGIONAL_INDICATOR_A = 0x1f1e6;

/** An emoji, a letter for its letter emoji, or `:name:` for a custom one, whose id follows from its name. */
const emoji = z
  .string()
  .regex(
    /^(?:[a-z]|:\w{2,32}:|\S*[^\0-\x7f]\S*)$/i,
    'Give an emoji, one letter, or :name: for a custom emoji',
  )
  .transform((typed): Emoji => {
    if (/^[a-z]$/i.test(typed))
      return { id: null, name: String.fromCodePoint(REGIONAL_INDICATOR_A + Number.parseInt(typed, 36) - 10) };
    if (!typed.startsWith(':')) return { id: null, name: typed };
    return { id: seedId(createHash('sha1').update(typed).digest().readUInt32BE()), name: typed.slice(1, -1) };
  });

const reacting = { author: ref, messageId: ref, strict: z.boolean().default(false) };

export const reactionControls = {
  addReactions: control({ ...reacting, emoji: z.array(emoji).min(1) }, ({ world }, input) => {
    const [user, message] = [findPerson(world, input.author), findMessage(world, input.messageId)];
    admit(world, message.channel, user, input.strict);
    requireSight(world, message.channel, user);
    for (const one of input.emoji) {
      if (message.reactions?.length === EMOJI_PER_MESSAGE && !findReaction(message, emojiKey(one)))
        throw new ControlError(409, `A message holds ${EMOJI_PER_MESSAGE} different emoji.`);
      addReaction(world, message, user, one);
    }
  }),

  removeReaction: control({ ...reacting, emoji }, ({ world }, input) => {
    const [user, message] = [findPerson(world, input.author), findMessage(world, input.messageId)];
    const reaction = findReaction(message, emojiKey(input.emoji));
    if (!reaction?.userIds.includes(user.id))
      throw new ControlError(404, `${user.name} has not placed that reaction.`);
    removeReaction(world, message, reaction, user.id);
  }),
};
