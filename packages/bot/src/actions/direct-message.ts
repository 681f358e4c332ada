import {
  everyPattern,
  isDone,
  PUNISHMENT_NAMES,
  PUNISHMENTS,
  type PunishmentName,
  stepOf,
} from '@bleep/core';
import type { Bot } from '../context';
import type { MemberLookup } from '../discord/member-lookup';
import { DONE } from '../discord/outcomes';
import { buttonRow, controlId, nonceFor, postDirect } from '../discord/post';
import { copyOf, directMessage, serverName } from '../messages/member';
import { voiceOf } from '../messages/voice';
import { type Call, type Handler, restFor, type StoredCall } from './handler';
import { memberOf, obstacleTo } from './punish';

/** They have a nonce, so a repeat sends nothing twice. */
const RETRIES = 3;

const returnedText = ({ steps, live }: Call) =>
  stepOf(steps, 'text') ? live?.text.message?.content : undefined;

export function createDirectMessage(bot: Bot, lookUp: MemberLookup): Handler<StoredCall> {
  return async (call) => {
    const { guild, place, steps, violation, timeoutUntil } = call;
    const expulsions = PUNISHMENT_NAMES.filter((name) => PUNISHMENTS[name].expels && stepOf(steps, name));
    const member = expulsions.length ? await memberOf(lookUp, call) : undefined;
    const punishments: PunishmentName[] = [
      ...(isDone(steps, 'timeout') ? (['timeout'] as const) : []),
      ...expulsions.filter((name) => !obstacleTo(name, call, member)),
    ];
    const config = await bot.core.rules.config(guild.id);
    const patterns = config ? everyPattern(config) : [];
    const voice = voiceOf(guild, config);
    const { embeds, files } = copyOf(voice.t, returnedText(call));
    const message = {
      content: directMessage(voice, violation, {
        guildName: guild.name,
        patterns,
        punishments,
        timeoutUntil,
      }),
      components: [
        buttonRow({ id: controlId('appeal', guild.id, violation.id), label: voice.t.appeal.button }),
      ],
      embeds,
    };
    // An expulsion is waiting for it.
    const rest = restFor(bot, call, { priority: expulsions.length ? 'action' : 'notice', retries: RETRIES });
    const nonce = nonceFor('dm', guild.id, violation.id, violation.confirmed_at ?? violation.timestamp);
    await postDirect(rest, place.user_id, message, { files, nonce });
    return DONE;
  };
}

/** For a removed message that has no row of its own, such as a forum post whose title was logged first. */
export function createReturnText(bot: Bot): Handler {
  return async (call) => {
    const { t, note } = voiceOf(call.guild, call.live?.decision.rules);
    const content = [t.direct.removed(serverName(call.guild.name)), note].filter(Boolean).join('\n');
    const { embeds, files } = copyOf(t, returnedText(call));
    const rest = restFor(bot, call, { priority: 'notice', retries: RETRIES });
    await postDirect(rest, call.place.user_id, { content, embeds }, { files });
    return DONE;
  };
}
