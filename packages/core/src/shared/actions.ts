import type { Permission } from './permissions';

interface Action {
  /** As a step of a log entry. */
  label: string;
  /** As the entry's outcome. */
  taken: string;
}

interface PunishmentAction extends Action {
  permission: Permission;
  /** Completes "it cannot …". */
  verb: string;
  /** It lasts some minutes, at most these. */
  maxMinutes?: number;
  /** It takes the member out of the server. */
  expels?: true;
}

/** What is done to an offending text, the mildest first. Each has its handler in the bot's `actions/registry.ts`. */
const REMEDY_TABLE = {
  keep: { label: 'Left in place', taken: 'Kept' },
  rename: { label: 'Rename', taken: 'Renamed' },
  lock: { label: 'Lock and archive', taken: 'Locked' },
  unreact: { label: 'Removal of the reactions', taken: 'Removed' },
  block: { label: 'AutoMod block', taken: 'Blocked' },
  delete: { label: 'Deletion', taken: 'Deleted' },
  repost: { label: 'Censored repost', taken: 'Censored' },
} satisfies Record<string, Action>;

/** What is done to its author, likewise. */
const PUNISHMENT_TABLE = {
  timeout: {
    label: 'Timeout',
    taken: 'Timed out',
    permission: 'ModerateMembers',
    verb: 'time anyone out',
    maxMinutes: 40_320,
  },
  kick: { label: 'Kick', taken: 'Kicked', permission: 'KickMembers', verb: 'kick', expels: true },
  ban: { label: 'Ban', taken: 'Banned', permission: 'BanMembers', verb: 'ban', expels: true },
} satisfies Record<string, PunishmentAction>;

export type RemedyName = keyof typeof REMEDY_TABLE;
export type PunishmentName = keyof typeof PUNISHMENT_TABLE;
export type ActionName = RemedyName | PunishmentName;

export const PUNISHMENTS: Record<PunishmentName, PunishmentAction> = PUNISHMENT_TABLE;
export const PUNISHMENT_NAMES = Object.keys(PUNISHMENTS) as PunishmentName[];

const ACTIONS: Record<ActionName, Action> = { ...REMEDY_TABLE, ...PUNISHMENT_TABLE };
/** The mildest first. */
export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];

export const isPunishment = (name: string): name is PunishmentName => Object.hasOwn(PUNISHMENTS, name);

export const isRemedy = (name: string): name is RemedyName => Object.hasOwn(REMEDY_TABLE, name);

const column = (key: keyof Action) =>
  Object.fromEntries(ACTION_NAMES.map((name) => [name, ACTIONS[name][key]])) as Record<ActionName, string>;

/** The gravest thing that really happened. */
export const ACTION_LABELS = {
  ...column('taken'),
  log_only: 'Logged only',
  none: 'Action failed',
  pending: 'In progress',
  unknown: 'Outcome unknown',
};

export const ACTION_STEP_LABELS = column('label');

export type ActionTaken = keyof typeof ACTION_LABELS;
