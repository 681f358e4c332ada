import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectDatabase, openDatabase } from '../database';

async function scratch(name = 'database') {
  const root = await mkdtemp(join(tmpdir(), 'bleep-embedded-'));
  onTestFinished(() => rm(root, { recursive: true, force: true }));
  return join(root, name);
}

describe('the embedded database', () => {
  it('keeps its rows, in a folder with a long and awkward name', async () => {
    const directory = await scratch(`Zoë's data ${'x'.repeat(150)}`);
    const before = await openDatabase({ directory });
    await before.sql`insert into guilds (id) values ('1')`;
    await before.close();
    const after = await openDatabase({ directory });
    expect([...(await after.sql`select id from guilds`)]).toEqual([{ id: '1' }]);
    await after.close();
  });

  it('lets exactly one of several rivals in', async () => {
    const directory = await scratch();
    const results = await Promise.allSettled([1, 2, 3].map(() => connectDatabase({ directory })));
    const opened = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
    const refused = results.flatMap((result) =>
      result.status === 'rejected' ? [result.reason.message] : [],
    );
    await Promise.all(opened.map((database) => database.close()));
    expect(refused).toEqual(
      Array(2).fill(expect.stringContaining('Another Bleep process is using the database')),
    );
  });

  it('begins afresh after a first start that was cut short', async () => {
    const directory = await scratch();
    await mkdir(join(directory, 'pgdata.partial'), { recursive: true });
    await writeFile(join(directory, 'pgdata.partial', 'PG_VERSION'), '1');
    const database = await openDatabase({ directory });
    expect(await database.sql`select id from guilds`).toHaveLength(0);
    await database.close();
  });

  it('starts with the empty postmaster.pid that a power cut leaves', async () => {
    const directory = await scratch();
    await (await openDatabase({ directory })).close();
    await writeFile(join(directory, 'pgdata', 'postmaster.pid'), '');
    const database = await openDatabase({ directory });
    expect(await database.sql`select id from guilds`).toHaveLength(0);
    await database.close();
  });

  it('names damaged files and leaves them alone', async () => {
    const directory = await scratch();
    await (await connectDatabase({ directory })).close();
    await writeFile(join(directory, 'pgdata', 'global', 'pg_control'), 'damaged');
    await expect(openDatabase({ directory })).rejects.toThrow(/could not be opened .* restore a backup/);
    expect(existsSync(join(directory, 'pgdata', 'base'))).toBe(true);
  });

  it('names a folder that it cannot make', async () => {
    const file = await scratch();
    await writeFile(file, '');
    await expect(openDatabase({ directory: join(file, 'inside') })).rejects.toThrow('set DATA_DIR');
  });
});

describe.skipIf(process.platform === 'win32')('the embedded database on Unix', () => {
  it('serves from a private folder, which goes when it closes', async () => {
    const database = await connectDatabase({ directory: await scratch() });
    const folder = dirname(database.sql.options.path);
    expect((await stat(folder)).mode & 0o777).toBe(0o700);
    await database.close();
    expect(existsSync(folder)).toBe(false);
  });

  it.each([
    ['killed', 'SIGKILL'],
    ['frozen', 'SIGSTOP'],
  ])('comes back with every committed row after its process is %s', async (_, signal) => {
    const database = await openDatabase({ directory: await scratch() });
    await database.sql`insert into guilds (id) values ('1')`;
    const processes = execFileSync('ps', ['-Aww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
    const own = processes.find((line) => line.endsWith(database.sql.options.path));
    process.kill(Number.parseInt(own, 10), signal);
    database.restartWhenFrozen(4_000);
    await expect
      .poll(async () => [...(await database.sql`select id from guilds`)], { timeout: 45_000 })
      .toEqual([{ id: '1' }]);
    await database.close();
  });
});
