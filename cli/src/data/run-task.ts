import { existsSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { connectDatabase, readSchemaVersion, refuseNewerSchema, SetupError } from '@bleep/core';
import type { Config } from '../config/config';
import { offerBackup } from './recovery';
import { askRunningProcess } from './running-process';
import { TASKS, type TaskName } from './tasks';

/** Names the database for a person, leaving out the password in its address. */
export function describeDatabase({ database, sandbox }: Config): string {
  const whose = sandbox ? "the sandbox's" : 'the';
  return database.url
    ? `${whose} PostgreSQL database`
    : `${whose} embedded database in ${database.directory}`;
}

/** Runs a task wherever the database is open. It never creates or migrates one. */
export async function runTask(
  config: Config,
  name: TaskName,
  output: Writable,
  argument = '',
): Promise<void> {
  const answer = await askRunningProcess(config, name, argument);
  if (answer) return pipeline(answer, output);

  const neverRun = new SetupError(
    `Bleep has never run on ${describeDatabase(config)}, so run this in the folder where "bleep start" runs, with the same settings.`,
  );
  if (!config.database.url && !existsSync(config.database.directory)) throw neverRun;
  const database = await connectDatabase(config.database).catch(offerBackup(config));
  try {
    const version = await readSchemaVersion(database.sql);
    if (version === 0) throw neverRun;
    refuseNewerSchema(version);
    await TASKS[name](database, output, config, argument);
  } finally {
    await database.close();
  }
}
