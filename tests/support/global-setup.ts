import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasPostgres, startPostgres } from './services';

/** What a whole run shares: a temporary folder that goes with it, and one PostgreSQL server. */
export default async function setUp() {
  const folder = await mkdtemp(join(tmpdir(), 'bleep-'));
  // Under root, PostgreSQL runs as another user.
  await chmod(folder, 0o755);
  process.env[process.platform === 'win32' ? 'TEMP' : 'TMPDIR'] = folder;
  const postgres = hasPostgres ? await startPostgres() : undefined;
  process.env.TEST_POSTGRES_URL = postgres?.url;
  return async () => {
    await postgres?.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  };
}
