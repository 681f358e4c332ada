import { appealOf } from '@bleep/core';
import { type APIGuild, RESTJSONErrorCodes, Routes } from 'discord.js';
import { fetchMember } from '../discord/members';
import { DONE, hasCode, skipped } from '../discord/outcomes';
import { nonceFor, postDirect } from '../discord/post';
import { answerMessage } from '../messages/answer';
import { translationFor } from '../translations';
import type { FollowUpHandler } from './handler';

/** Tells a member who appealed how their appeal stands now. */
export const answer: FollowUpHandler = async (rest, { place, step, violation, readSettings }) => {
  const { guild_id, user_id } = place;
  const { name, preferred_locale } = (await rest.get(Routes.guild(guild_id))) as APIGuild;
  // The decision is stored, so its answer goes out even if the database has gone since.
  const settings = await readSettings().catch(() => undefined);
  const t = translationFor(settings?.member_language, preferred_locale);
  const content = answerMessage(t, name, violation, appealOf(violation) ?? 'open');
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
