import type { Usage } from '@bleep/core';
import { counted } from '@bleep/core/shared';
import { duration, percent, tally } from './figures';

export interface Figure {
  label: string;
  value: string;
  note: string;
}

const UNKNOWN = { value: '–', note: 'Not available just now' };

/** `usage` is null while the database is away. */
export function usageFigures(usage: Usage | null): Record<'messages' | 'users' | 'response', Figure> {
  const messages = usage && {
    value: tally(usage.scanned),
    note: usage.scanned ? `${tally(usage.flagged)} of them caught` : 'Listening for the first one',
  };
  const users = usage && {
    value: tally(usage.members),
    note: usage.guilds
      ? `Members of ${counted(usage.guilds, 'server')}${usage.guilds > 1 ? ', counted in each' : ''}`
      : 'Your server could be the first',
  };
  const response =
    usage &&
    (usage.avgDetectionMs === null
      ? { value: 'Ready', note: 'Timing starts with the first message' }
      : { value: duration(usage.avgDetectionMs), note: 'To reach a verdict on a live message' });
  return {
    messages: { label: 'Messages filtered', ...(messages ?? UNKNOWN) },
    users: { label: 'Users protected', ...(users ?? UNKNOWN) },
    response: { label: 'Average response', ...(response ?? UNKNOWN) },
  };
}

/** `uptime` runs from 0 to 1. */
export function uptimeFigure(uptime: number | null): Figure {
  const known = uptime !== null && {
    value: percent(uptime * 100),
    note: 'Of recent minutes with the bot connected',
  };
  return { label: 'Uptime', ...(known || UNKNOWN) };
}
