// An action in core's `shared/actions.ts` that has no handler here fails to compile.
import type { PunishmentName, RemedyName } from '@bleep/core';
import { ban } from './ban';
import { createDelete } from './delete';
import { kick } from './kick';
import { createRename } from './rename';
import { createRepost } from './repost';
import { timeout } from './timeout';
import type { PunishmentHandler, RemedyHandler } from './types';

/** For a remedy that needs no call to Discord. */
const recordOnly =
  (action: RemedyName): RemedyHandler =>
  () =>
  async () => [{ action, outcome: 'done' }];

export const REMEDY_HANDLERS: Record<RemedyName, RemedyHandler> = {
  keep: recordOnly('keep'),
  block: recordOnly('block'),
  rename: createRename,
  delete: createDelete,
  repost: createRepost,
};

export const PUNISHMENT_HANDLERS: Record<PunishmentName, PunishmentHandler> = { timeout, kick, ban };
