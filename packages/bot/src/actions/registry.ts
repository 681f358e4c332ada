// An action in core's `shared/actions.ts` that has no handler here fails to compile.
import type { PunishmentName, RemedyName } from '@bleep/core';
import type { Bot } from '../context';
import { ban } from './ban';
import { createDelete } from './delete';
import { kick } from './kick';
import { createLock } from './lock';
import { createRename } from './rename';
import { createRepost } from './repost';
import { timeout } from './timeout';
import type { PunishmentHandler, Remedy, RemedyHandler } from './types';
import { createUnreact } from './unreact';

/** For a remedy that needs no call to Discord. */
function recordOnly(action: RemedyName): RemedyHandler {
  const apply = async () => [{ action, outcome: 'done' } as const];
  return () => ({ apply, resume: apply });
}

const REMEDY_HANDLERS: Record<RemedyName, RemedyHandler> = {
  keep: recordOnly('keep'),
  block: recordOnly('block'),
  rename: createRename,
  lock: createLock,
  unreact: createUnreact,
  delete: createDelete,
  repost: createRepost,
};

export const PUNISHMENT_HANDLERS: Record<PunishmentName, PunishmentHandler> = { timeout, kick, ban };

export type Remedies = Record<RemedyName, Remedy>;

export function createRemedies(bot: Bot): Remedies {
  const other = (name: RemedyName): Remedy => remedies[name];
  const made = Object.entries(REMEDY_HANDLERS).map(([name, create]) => [name, create(bot, other)]);
  const remedies: Remedies = Object.fromEntries(made);
  return remedies;
}
