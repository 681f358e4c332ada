// A kind of step in core's `shared/steps.ts` that has no handler here fails to compile.
import type { BotActions, FollowUpActions, FollowUpCall, StepCall, StoredStepCall } from '@bleep/core';
import type { Guild } from 'discord.js';
import type { Bot } from '../context';
import type { Rest } from '../discord/api';
import { createMemberLookup } from '../discord/member-lookup';
import { DONE, outcomeOf, skipped } from '../discord/outcomes';
import type { PostedDiscordText } from '../text';
import { answer } from './answer';
import { ban, unban } from './ban';
import { createDelete } from './delete';
import { createDirectMessage, createReturnText } from './direct-message';
import type { FollowUpHandler, Handler } from './handler';
import { kick } from './kick';
import { createLock, unlock } from './lock';
import { createLog } from './log';
import type { Notices } from './notice';
import { createPunish } from './punish';
import { createRename } from './rename';
import { createRepost } from './repost';
import { timeout, untimeout } from './timeout';
import { createUnreact } from './unreact';

export function createActions(bot: Bot, notices: Notices): BotActions<PostedDiscordText> {
  const lookUp = createMemberLookup(bot);
  const { repost, saveAttachments } = createRepost(bot);

  function handle<Given extends StepCall<PostedDiscordText>>(handler: Handler<Given & { guild: Guild }>) {
    return async (call: Given) => {
      const guild = call.live?.text.guild ?? bot.client.guilds.cache.get(call.place.guild_id);
      return guild ? handler({ ...call, guild }).catch(outcomeOf) : skipped({ code: 'guild_gone' });
    };
  }
  const early = handle<StepCall<PostedDiscordText>>;
  const stored = handle<StoredStepCall<PostedDiscordText>>;

  return {
    keep: async () => DONE,
    block: async () => DONE,
    rename: early(createRename(bot, lookUp)),
    lock: early(createLock(bot)),
    unreact: early(createUnreact(bot)),
    delete: early(createDelete(bot, saveAttachments)),
    repost: early(repost),
    text: early(createReturnText(bot)),
    timeout: stored(createPunish(bot, lookUp, 'timeout', timeout)),
    kick: stored(createPunish(bot, lookUp, 'kick', kick)),
    ban: stored(createPunish(bot, lookUp, 'ban', ban)),
    dm: stored(createDirectMessage(bot, lookUp)),
    notice: stored(notices.handler),
    log: stored(createLog(bot)),
  };
}

export function createFollowUps(rest: Rest): FollowUpActions {
  const handle = (handler: FollowUpHandler) => (call: FollowUpCall) => handler(rest, call).catch(outcomeOf);
  return {
    unlock: handle(unlock),
    untimeout: handle(untimeout),
    unban: handle(unban),
    answer: handle(answer),
  };
}
