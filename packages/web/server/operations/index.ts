import type { z } from 'zod';
import { guildOperations } from './guild';
import { listOperations } from './lists';
import { logOperations } from './logs';
import { memberOperations } from './members';
import type { Method, Operation } from './operation';
import { previewOperations } from './previews';
import { replayOperations } from './replay';
import { reviewOperations } from './review';
import { settingsOperations } from './settings';
import { transferOperations } from './transfer';
import { wordOperations } from './words';

/** By their section of docs/api.md. */
export const SECTIONS = {
  settings: settingsOperations,
  words: wordOperations,
  lists: listOperations,
  replay: replayOperations,
  guild: guildOperations,
  logs: logOperations,
  review: reviewOperations,
  members: memberOperations,
  transfer: transferOperations,
};

const TABLE = {
  ...settingsOperations,
  ...wordOperations,
  ...listOperations,
  ...replayOperations,
  ...previewOperations,
  ...reviewOperations,
  ...guildOperations,
  ...logOperations,
  ...memberOperations,
  ...transferOperations,
};

export type OperationName = keyof typeof TABLE;
export type InputOf<Name extends OperationName> = z.input<(typeof TABLE)[Name]['input']>;
export type ResultOf<Name extends OperationName> = Awaited<ReturnType<(typeof TABLE)[Name]['run']>>;

/** All that the JSON API and the dashboard's action can do. */
export const OPERATIONS: Record<OperationName, Operation> = TABLE;

export const ROUTES = Object.values(OPERATIONS).flatMap((operation) => {
  const [method, path] = operation.route?.split(' ') ?? [];
  return path ? [{ method: method as Method, path, operation }] : [];
});
