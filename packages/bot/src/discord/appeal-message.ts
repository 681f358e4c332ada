import type { AppealState, LogEntry } from '@bleep/core';
import { time } from 'discord.js';
import { plain } from '../support/format';

const OUTCOMES: Record<AppealState, string> = {
  granted: 'was granted. It no longer counts against you.',
  declined: 'was declined. The decision stands.',
  open: 'is open again: a moderator took back the pardon.',
};

/** It does not name the moderator, whom the member might then pursue. */
export const appealMessage = (guildName: string, { timestamp }: LogEntry, state: AppealState) =>
  `Your appeal in **${plain(guildName)}**, about the violation of ${time(new Date(timestamp), 'f')}, ${OUTCOMES[state]}`;
