import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { loadConfig } from './config';
import { loadSecretKey, secretKeyFile } from './secret-key';
import { VARIABLE_NAMES } from './variables';

const DISCORD = {
  DISCORD_TOKEN: 'a.b.c',
  DISCORD_CLIENT_ID: '123456789012345678',
  DISCORD_CLIENT_SECRET: 'secret',
  PUBLIC_URL: 'http://localhost:3000',
};
const SERVICES = { DATABASE_URL: 'postgres://127.0.0.1/bleep', REDIS_URL: 'redis://127.0.0.1' };

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'bleep-config-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const load = (env = {}, role = 'start') => loadConfig(role, env, folder);
const repositoryFile = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

function faults(env: object, role?: string): string[] {
  try {
    load(env, role);
    return [];
  } catch (error) {
    return error.message.split('\n');
  }
}
const named = (env: object, role?: string) => faults(env, role).map((fault) => fault.split(' ')[0]);

describe('configuration', () => {
  it('is the sandbox on loopback when nothing of Discord is set', () => {
    expect(load({ HOST: '0.0.0.0', PORT: '4000' })).toMatchObject({
      sandbox: true,
      sandboxPort: 4001,
      env: { HOST: '127.0.0.1' },
    });
  });

  it('keeps sandbox data apart, on disk and in PostgreSQL', () => {
    const [sandbox, real] = [load(SERVICES), load({ ...DISCORD, DATABASE_URL: SERVICES.DATABASE_URL })];
    expect(sandbox.database).toMatchObject({
      directory: join(folder, '.data/sandbox/database'),
      schema: 'bleep_sandbox',
    });
    expect(real.database).toMatchObject({ directory: join(folder, '.data/database'), schema: undefined });
  });

  it('prefers the environment to the file, unless it is blank', () => {
    writeFileSync(join(folder, '.env'), 'PORT=4000\nLOG_LEVEL=WARN');
    expect(load({ PORT: '5000', LOG_LEVEL: ' ' }).env).toMatchObject({ PORT: 5000, LOG_LEVEL: 'warn' });
  });

  it('tidies what people paste', () => {
    const config = load({
      ...DISCORD,
      DISCORD_TOKEN: 'Bot a.b.c',
      PUBLIC_URL: 'https://Example.com/',
      DATA_DIR: '~/b',
    });
    expect(config.env).toMatchObject({ DISCORD_TOKEN: 'a.b.c', PUBLIC_URL: 'https://example.com' });
    expect(config.dataDirectory).toBe(join(homedir(), 'b'));
  });

  it('names everything that a half-filled one lacks', () => {
    expect(named({ DISCORD_TOKEN: 'a.b.c' })).toEqual([
      'DISCORD_CLIENT_ID',
      'DISCORD_CLIENT_SECRET',
      'PUBLIC_URL',
    ]);
    expect(named({ ...DISCORD, DISCORD_TOKEN: '' })).toEqual(['DISCORD_TOKEN']);
    expect(named({ ...DISCORD, DISCORD_TOKEN: '' }, 'data')).toEqual(['DISCORD_TOKEN']);
  });

  it('requires shared services and one key of several processes', () => {
    for (const role of ['web', 'bot'])
      expect(named(DISCORD, role)).toEqual(['DATABASE_URL', 'REDIS_URL', 'SECRET_KEY']);
    expect(named({ ...DISCORD, ...SERVICES })).toEqual(['SECRET_KEY']);
  });

  it.each([
    ['PORT', '80a'],
    ['PORT', '70000'],
    ['PUBLIC_URL', 'mine.example.org'],
    ['PUBLIC_URL', 'https://example.org/bleep'],
    ['DISCORD_TOKEN', 'your token here'],
    ['DISCORD_CLIENT_ID', '1.23457E+17'],
    ['DATABASE_URL', 'mysql://user:hunter2@127.0.0.1/x'],
    ['REDIS_URL', '127.0.0.1:7000'],
    ['SECRET_KEY', 'hunter2'],
    ['TRUST_PROXY', 'true'],
    ['LOG_LEVEL', 'loud'],
    ['STATUS_URL', 'javascript:void(0)'],
  ])('refuses %s=%s in one sentence that does not repeat it', (name, value) => {
    const found = faults({ ...DISCORD, [name]: value });
    expect(found).toEqual([expect.stringMatching(new RegExp(`^${name} (must|holds) `))]);
    expect(found[0]).not.toContain(value);
  });

  it('refuses one port for both servers', () => {
    expect(named({ PORT: '4000', SANDBOX_PORT: '4000' })).toEqual(['SANDBOX_PORT']);
  });

  it('warns of a misspelt name and of sign-in without https', () => {
    writeFileSync(join(folder, '.env'), 'DISCORD_BOT_TOKEN=a.b.c');
    expect(load({ ...DISCORD, PUBLIC_URL: 'http://example.com' }).warnings).toEqual([
      expect.stringContaining('DISCORD_BOT_TOKEN in .env is not a setting'),
      expect.stringContaining('not https'),
    ]);
  });

  it('runs the sandbox from an untouched copy of .env.example', () => {
    writeFileSync(join(folder, '.env'), repositoryFile('.env.example'));
    expect(load()).toMatchObject({ sandbox: true, warnings: [] });
  });

  it('has every variable in the manual', () => {
    const manual = repositoryFile('docs/configuration.md');
    expect(VARIABLE_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('the secret key', () => {
  it('is generated once, for its owner alone', () => {
    const key = loadSecretKey(load());
    expect(key).toMatch(/^[\da-f]{64}$/);
    expect(loadSecretKey(load())).toBe(key);
    expect(loadSecretKey(load(DISCORD))).not.toBe(key);
    if (process.platform !== 'win32') expect(statSync(secretKeyFile(load())).mode & 0o777).toBe(0o600);
  });

  it('is SECRET_KEY when that is set', () => {
    expect(loadSecretKey(load({ SECRET_KEY: 'k'.repeat(32) }))).toBe('k'.repeat(32));
  });

  it('is not replaced when its file is damaged', () => {
    loadSecretKey(load());
    writeFileSync(secretKeyFile(load()), '');
    expect(() => loadSecretKey(load())).toThrow('is damaged');
  });
});
