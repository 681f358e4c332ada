import { configuration } from './001-configuration';
import { moderation } from './002-moderation';
import { operations } from './003-operations';
import { sessions } from './004-sessions';
import { memberLogIndex } from './005-member-log-index';
import { policy } from './006-policy';
import { durableWork } from './007-durable-work';
import { discordState } from './008-discord-state';
import { moderatorDesk } from './009-moderator-desk';
import { safeByDefault } from './010-safe-by-default';
import { steps } from './011-steps';
import { review } from './012-review';
import { namedLists } from './013-named-lists';
import { canDelete } from './014-can-delete';

/** A released migration is never edited: add the next one. */
export const migrations = [
  { version: 1, name: 'configuration', sql: configuration },
  { version: 2, name: 'moderation', sql: moderation },
  { version: 3, name: 'operations', sql: operations },
  { version: 4, name: 'sessions', sql: sessions },
  { version: 5, name: 'member log index', sql: memberLogIndex },
  { version: 6, name: 'policy', sql: policy },
  { version: 7, name: 'durable work', sql: durableWork },
  { version: 8, name: 'Discord state', sql: discordState },
  { version: 9, name: 'moderator desk', sql: moderatorDesk },
  { version: 10, name: 'safe by default', sql: safeByDefault },
  { version: 11, name: 'steps', sql: steps },
  { version: 12, name: 'review', sql: review },
  { version: 13, name: 'named lists', sql: namedLists },
  { version: 14, name: 'can delete', sql: canDelete },
];

/** The schema version that this release reads and writes. */
export const SCHEMA_VERSION = Math.max(...migrations.map((step) => step.version));
