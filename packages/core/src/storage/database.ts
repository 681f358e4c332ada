import postgres, { type Sql } from 'postgres';
import { explainConnectionError, POOLER_REFUSAL } from './connection-error';
import { DamagedDatabaseError, isCorruption } from './corruption';
import { startEmbeddedServer } from './embedded/server';
import { migrate, readSchemaVersion, SCHEMA_VERSION } from './migrate';

export interface Database {
  /** The embedded kind has one connection: using this inside `sql.begin` deadlocks, so use the callback's. */
  sql: Sql;
  kind: 'embedded' | 'postgres';
  /** Has the embedded kind restarted whenever it stops answering. Not before a migration, which may take long. */
  restartWhenFrozen?(afterMs?: number): void;
  /** Lets running queries finish, then disconnects. */
  close(): Promise<void>;
}

export interface DatabaseOptions {
  /** A PostgreSQL address. Without one the embedded database is used. */
  url?: string | undefined;
  /** Where the embedded database keeps its files. */
  directory: string;
  /** A PostgreSQL schema to create and keep the tables in, instead of the user's default. */
  schema?: string | undefined;
}

const CLOSE_TIMEOUT_SECONDS = 5;

const COMMON_OPTIONS = {
  onnotice: () => {},
  // An outage must fail fast, so that callers fall back to their caches and queues, and end promptly.
  connect_timeout: 3,
  backoff: () => 0.1,
};

function connectToPostgres(url: string, schema: string | undefined): Database {
  const sql = postgres(url, {
    ...COMMON_OPTIONS,
    keep_alive: 10,
    // PgBouncer in transaction mode gives each statement any of its connections, where it was never prepared.
    prepare: false,
    // Through PgBouncer 1.18, pipelined queries hang, or get each other's parameter types.
    max_pipeline: 1,
    connection: {
      application_name: schema ?? 'bleep',
      TimeZone: 'UTC',
      ...(schema && { search_path: schema }),
    },
  });
  return { sql, kind: 'postgres', close: () => sql.end({ timeout: CLOSE_TIMEOUT_SECONDS }) };
}

/** PGlite is one session: a second connection would share its transaction and prepared statements. */
export const connectToSocket = (path: string): Sql =>
  postgres({
    ...COMMON_OPTIONS,
    path,
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    max_lifetime: null,
    idle_timeout: 0,
    connect_timeout: 30,
  });

async function connectToEmbedded(directory: string): Promise<Database> {
  const server = await startEmbeddedServer(directory);
  const sql = connectToSocket(server.socketPath);
  async function close(): Promise<void> {
    await sql.end({ timeout: CLOSE_TIMEOUT_SECONDS });
    await server.stop();
  }
  // PostgreSQL starts without reading its tables, so some damage shows only in a query.
  await readSchemaVersion(sql).catch(async (error: Error) => {
    await close();
    throw new DamagedDatabaseError(directory, error.message);
  });
  return { sql, kind: 'embedded', restartWhenFrozen: server.restartWhenFrozen, close };
}

/** Connects without touching the schema. Rejects with a `SetupError` if the database cannot be used. */
export async function connectDatabase({ url, directory, schema }: DatabaseOptions): Promise<Database> {
  if (!url) return connectToEmbedded(directory);
  let database: Database | undefined;
  try {
    database = connectToPostgres(url, schema);
    const [session] = await database.sql`select current_setting('search_path') as path`;
    // A pooler that ignores the setting would have the sandbox write into the real tables.
    if (schema && session?.path !== schema)
      throw Object.assign(new Error('No search path'), { code: POOLER_REFUSAL });
    return database;
  } catch (error) {
    await database?.close();
    throw explainConnectionError(error, schema);
  }
}

/** Connects and brings the schema up to date. Rejects with a `SetupError` if the database cannot be used. */
export async function openDatabase(
  options: DatabaseOptions,
  beforeMigration?: (database: Database, storedVersion: number) => Promise<void>,
): Promise<Database> {
  const database = await connectDatabase(options);
  try {
    const version = beforeMigration ? await readSchemaVersion(database.sql) : SCHEMA_VERSION;
    if (version < SCHEMA_VERSION) await beforeMigration?.(database, version);
    await migrate(database.sql, options.url ? { schema: options.schema, isShared: true } : {});
    return database;
  } catch (error) {
    await database.close();
    throw !options.url && isCorruption(error)
      ? new DamagedDatabaseError(options.directory, error.message)
      : error;
  }
}
