import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { create, extract } from 'tar';

/*
 * Creating a PGlite database takes more memory than a small host has, and the process keeps it. So the build
 * creates an empty one, and a first start unpacks that. PGlite's own `loadDataDir` would unpack it in memory.
 */

const DIST = import.meta.url.endsWith('.ts') ? '../../../../../dist' : '..';
const TEMPLATE = fileURLToPath(new URL(`${DIST}/database/empty.tar.gz`, import.meta.url));

export async function buildTemplate(): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bleep-template-'));
  await (await PGlite.create({ dataDir })).close();
  await mkdir(dirname(TEMPLATE), { recursive: true });
  await create({ file: TEMPLATE, cwd: dataDir, gzip: true, portable: true }, ['.']);
  await rm(dataDir, { recursive: true });
}

export async function unpackTemplate(dataDir: string): Promise<void> {
  await mkdir(dataDir, { mode: 0o700 });
  // Without `strict`, a file that a full disk cut short is only a warning.
  extract({ file: TEMPLATE, cwd: dataDir, strict: true, sync: true, maxReadSize: 64 * 1024 });
}
