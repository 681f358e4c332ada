import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { SetupError } from '@bleep/core';
import { INSTALLATION_FOLDER } from '../runtime/built';
import { readEnvFile } from './env-file';
import { findMissing, type Role } from './requirements';
import { VARIABLE_NAMES, type VariableName, type Variables, variables } from './variables';

export interface Config {
  env: Variables;
  /** With no token, Discord is the local sandbox. */
  sandbox: boolean;
  sandboxPort: number;
  /** DATA_DIR, or the sandbox's own folder in it. */
  dataDirectory: string;
  database: { url: string | undefined; directory: string; schema: string | undefined };
  /** Things that are allowed but probably not meant, a sentence each. */
  warnings: string[];
}

/** Keeps the sandbox's made-up servers out of the real tables when both use one PostgreSQL database. */
const SANDBOX_SCHEMA = 'bleep_sandbox';

const FOR_COMPOSE = /^(?:POSTGRES_|COMPOSE_|BLEEP_)/;

const isVariable = (name: string): name is VariableName => (VARIABLE_NAMES as string[]).includes(name);

/** A full stop after a command would be copied with it. */
const sentence = (text: string) => (text.endsWith('"') ? text : `${text}.`);

function findWarnings(env: Variables, file: Record<string, string>): string[] {
  const warnings = Object.keys(file)
    .filter((name) => !isVariable(name) && !FOR_COMPOSE.test(name))
    .map(
      (name) =>
        `${name} in .env is not a setting of Bleep's, so check its spelling against docs/configuration.md.`,
    );
  if (!env.DISCORD_TOKEN || !env.PUBLIC_URL) return warnings;
  const { protocol, hostname } = new URL(env.PUBLIC_URL);
  if (protocol === 'http:' && !['localhost', '127.0.0.1', '[::1]'].includes(hostname)) {
    warnings.push('PUBLIC_URL is not https, so sign-in cookies cross the network unencrypted.');
  }
  if (protocol === 'https:' && env.TRUST_PROXY === 0) {
    warnings.push('TRUST_PROXY is 0 behind an https address, so all visitors share one rate limit.');
  }
  return warnings;
}

function findPortFaults({ PORT, SANDBOX_PORT }: Variables): string[] {
  if (SANDBOX_PORT === PORT) return ['SANDBOX_PORT is the same as PORT, so change one of them'];
  if (!SANDBOX_PORT && PORT === 65_535)
    return ['PORT leaves no room for the sandbox above it, so set SANDBOX_PORT'];
  return [];
}

/**
 * Reads the environment and, for what it leaves blank, the `.env` file in `folder`.
 * Throws a `SetupError` with a line for each fault.
 */
export function loadConfig(role: Role, environment = process.env, folder = process.cwd()): Config {
  const file = readEnvFile(folder);
  const given = Object.fromEntries(
    VARIABLE_NAMES.map((name) => [name, environment[name]?.trim() || file[name]]),
  );
  const sandbox = !given.DISCORD_TOKEN;
  // Other tools set these two, and the sandbox has no use for them.
  const used = sandbox ? { ...given, HOST: undefined, PUBLIC_URL: undefined } : given;

  const { data: env, error } = variables.safeParse(used);
  const faults = [
    ...(error?.issues.map((issue) => `${issue.path.join()} ${issue.message}`) ?? []),
    ...findMissing(role, (name) => given[name] !== undefined),
    ...(env && sandbox && role === 'start' ? findPortFaults(env) : []),
  ];
  if (!env || faults.length > 0) throw new SetupError(faults.map(sentence).join('\n'));

  const root = resolve(folder, env.DATA_DIR.replace(/^~(?=$|[\\/])/, homedir));
  const dataDirectory = sandbox ? join(root, 'sandbox') : root;
  return {
    env,
    sandbox,
    sandboxPort: env.SANDBOX_PORT ?? env.PORT + 1,
    dataDirectory,
    database: {
      url: env.DATABASE_URL,
      directory: join(dataDirectory, 'database'),
      schema: sandbox ? SANDBOX_SCHEMA : undefined,
    },
    warnings: findWarnings(env, file),
  };
}

const hasInstallation = ({ sandbox, database }: Config) =>
  !sandbox || database.url !== undefined || existsSync(database.directory);

/**
 * For a command that looks at an installation and makes none. Run where there is none, as cron runs it, it finds the
 * one in the folder that Bleep is installed in.
 */
export function findConfig(
  environment = process.env,
  folder = process.cwd(),
  installedIn = INSTALLATION_FOLDER,
): Config {
  const here = loadConfig('data', environment, folder);
  if (environment.DATA_DIR || hasInstallation(here)) return here;
  const there = loadConfig('data', environment, installedIn);
  return hasInstallation(there) ? there : here;
}
