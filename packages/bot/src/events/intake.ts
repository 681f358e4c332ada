import { type Unread, type UnreadReason, WAITING } from '@bleep/core';
import type { Bot } from '../context';
import type { Person } from '../discord/members';
import { createGate } from '../support/gate';

const REPORT_AFTER_MS = 1_000;

/** Who posted a text, and where. */
export interface Source {
  guildId: string;
  /** Absent for a nickname. */
  channelId?: string;
  user: Person['user'];
}

/** Bounds the texts that wait to be judged, and tells the log and the dashboard what went unread. */
export function createIntake({ core, tasks }: Bot) {
  const enter = createGate(WAITING.texts);
  /** By guild, and then by author, place and reason. */
  const tallies = new Map<string, Map<string, Unread>>();

  async function report(guildId: string, ofGuild: Map<string, Unread>): Promise<void> {
    await tasks.pause(REPORT_AFTER_MS);
    tallies.delete(guildId);
    const unread = [...ofGuild.values()];
    core.logger.warn(
      { guildId, unread: unread.map(({ username: _, ...tally }) => tally) },
      'Some texts went unread',
    );
    await core.guilds
      .noteUnread(guildId, unread)
      .catch((err) => core.logger.debug({ err }, 'Only the log has what went unread'));
  }

  function noteUnread({ guildId, channelId = '', user }: Source, reason: UnreadReason, count = 1): void {
    let ofGuild = tallies.get(guildId);
    if (!ofGuild) {
      ofGuild = new Map();
      tallies.set(guildId, ofGuild);
      tasks.run('unread', guildId, report(guildId, ofGuild));
    }
    const key = `${channelId}/${user.id}/${reason}`;
    // A webhook's name is whatever its sender typed.
    const username = user.bot ? null : user.username || null;
    ofGuild.set(key, {
      reason,
      channel_id: channelId,
      user_id: user.id,
      username,
      count: count + (ofGuild.get(key)?.count ?? 0),
    });
  }

  return {
    noteUnread,

    /** Runs the judging of one text, unless too many are waiting. What follows a decision is not bounded here. */
    admit<Result>(source: Source, judging: () => Promise<Result>): Promise<Result> | undefined {
      const leave = enter(source.guildId, source.user.id);
      if (leave) return judging().finally(leave);
      noteUnread(source, 'too_many_texts');
      return undefined;
    },
  };
}

export type Intake = ReturnType<typeof createIntake>;
