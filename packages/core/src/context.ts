import type { Sql, TransactionSql } from 'postgres';
import type { DiscordPort } from './discord-port';
import type { EventBus } from './events/bus';
import type { Cipher } from './support/cipher';
import type { Logger } from './support/logger';
import type { Worker } from './worker/pool';

/** What every service is built from. */
export interface Context {
  sql: Sql;
  bus: EventBus;
  discord: DiscordPort;
  cipher: Cipher;
  logger: Logger;
  worker: Worker;
  now(): Date;
}

/** Inside a transaction use only its own handle: the embedded database has one connection. */
export type Queryable = Sql | TransactionSql;
