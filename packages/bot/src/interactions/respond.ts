import { isOutage, isRefusal, truncate, within } from '@bleep/core';
import { MessageFlags, type RepliableInteraction } from 'discord.js';
import { plain } from '../support/format';
import type { Answer, Caller, Reply } from './types';

/** Discord gives three seconds for a first response, and the journeys there and back take their share. */
const DEFER_AFTER_MS = 1_200;
const flags = MessageFlags.Ephemeral;

/** An edit keeps whatever it does not name. */
const replacing = (reply: Reply) => ({ content: '', embeds: [], components: [], ...reply });

function apology({ core, t }: Caller, error: unknown, guildId: string | null): Reply {
  if (isRefusal(error)) return { content: `❌ ${plain(truncate(error.message, 900))}` };
  if (isOutage(error)) return { content: `❌ ${t.errors.outage}` };
  core.reportError('interaction', error, guildId ?? undefined);
  return { content: `❌ ${t.errors.fault}` };
}

/**
 * Sends a quick answer directly, and defers a slow one. With `replaces`, an answer takes the place of the
 * button's message; a refusal never does.
 */
export async function respond(
  caller: Caller,
  interaction: RepliableInteraction,
  work: Promise<Answer>,
  replaces = false,
) {
  const outcome: Promise<{ answer: Answer; refused: boolean }> = work.then(
    (answer) => ({ answer, refused: false }),
    (error) => ({ answer: apology(caller, error, interaction.guildId), refused: true }),
  );
  const button = replaces && interaction.isButton() ? interaction : undefined;
  const late = !(await within(DEFER_AFTER_MS, outcome, undefined));
  if (late) await (button ? button.deferUpdate() : interaction.deferReply({ flags }));

  const { answer, refused } = await outcome;
  if ('modal' in answer) {
    // A form can only be a first response.
    if (late || interaction.isModalSubmit()) await interaction.editReply(caller.t.errors.tooSlow);
    else await interaction.showModal(answer.modal);
    return;
  }
  const { updates = [], ...reply } = answer;
  if (button && !refused) await (late ? button.editReply(replacing(reply)) : button.update(replacing(reply)));
  else if (!late) await interaction.reply({ ...reply, flags });
  else await (button ? button.followUp({ ...reply, flags }) : interaction.editReply(reply));
  try {
    for await (const update of updates) await interaction.editReply(replacing(update));
  } catch (error) {
    await interaction.editReply(replacing(apology(caller, error, interaction.guildId)));
  }
}
