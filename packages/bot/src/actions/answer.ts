import { appealOf } from '@bleep/core';
import { type APIGuild, RESTJSONErrorCodes, Routes } from 'discord.js';
import { fetchMember } from '../discord/members';
import { DONE, hasCode, skipped } from '../discord/outcomes';
import { nonceFor, postDirect } from '../discord/post';
import { answerMessage } from '../messages/answer';
import type { FollowUpHandler } from './handler';

/** Tells a member who appealed how their appeal stands now. */
export const answer: FollowUpHandler = async (rest, { place, step, violation }) => {
  const { guild_id, user_id } = place;
  const { name } = (await rest.get(Routes.guild(guild_id))) as APIGuild;
  const content = answerMessage(name, violation, appealOf(violation) ?? 'open');
  try {
    await postDirect(
      rest,
      user_id,
      { content },
      { nonce: nonceFor('answer', violation.id, content, step.deadline ?? '') },
    );
    return DONE;
  } catch (error) {
    // Discord can give this code to one who has left, too.
    const isRefused = hasCode(error, RESTJSONErrorCodes.CannotSendMessagesToThisUser);
    if (!isRefused || (await fetchMember(rest, guild_id, user_id))) throw error;
    return skipped({ code: 'no_shared_server' });
  }
};
