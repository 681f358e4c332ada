import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type Database, readConfig, readErrorLog, readFeedback, tryWrite, writeBackup } from '@bleep/core';
import type { Config } from '../config/config';
import { readSecretKey } from '../config/secret-key';

type Task = (database: Database, output: Writable, config: Config, argument: string) => Promise<void>;

const jsonLines = (rows: readonly object[]) => Readable.from(rows.map((row) => `${JSON.stringify(row)}\n`));

/** What the commands read from the database. Each writes its result to `output` and ends it. */
export const TASKS = {
  backup: (database, output, config) =>
    writeBackup(database, output, { secretKey: readSecretKey(config), sandbox: config.sandbox }),
  feedback: async ({ sql }, output) => pipeline(jsonLines(await readFeedback(sql)), output),
  errors: async ({ sql }, output) => pipeline(jsonLines(await readErrorLog(sql)), output),
  /** Nothing, or a sentence on why writes fail. */
  writes: async ({ sql }, output) =>
    void output.end(await tryWrite(sql).catch((error: Error) => error.message)),
  guildConfig: async ({ sql }, output, _config, guildId) =>
    void output.end(JSON.stringify(await readConfig(sql, guildId))),
  ping: async (_database, output) => void output.end(),
} satisfies Record<string, Task>;

export type TaskName = keyof typeof TASKS;
