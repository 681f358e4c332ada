import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openFiles } from './open-files';

/** The inodes that are synced from now on. */
function watchSyncs() {
  const synced = new Set();
  const { fsyncSync } = fs;
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    fsyncSync(descriptor);
    synced.add(fs.fstatSync(descriptor).ino);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return synced;
}

it('syncs its first files, the log at each commit, and tables and folders at a checkpoint', async () => {
  const directory = fs.mkdtempSync(join(tmpdir(), 'bleep-files-'));
  const synced = watchSyncs();
  const isSynced = (path) => synced.has(fs.statSync(join(directory, path)).ino);
  const db = await openFiles(directory);
  onTestFinished(() => db.close().then(() => fs.rmSync(directory, { recursive: true })));
  const ask = async (query) => Object.values((await db.query(query)).rows[0])[0];

  const unpacked = ['.', 'pgdata', 'pgdata/PG_VERSION', 'pgdata/base/1', 'pgdata/base/1/1259'];
  expect(unpacked.filter((path) => !isSynced(path))).toEqual([]);

  await db.exec('create table kept (number int)');
  for (const number of [1, 2, 3]) {
    synced.clear();
    await db.exec(`insert into kept values (${number})`);
    expect(isSynced(`pgdata/pg_wal/${await ask('select pg_walfile_name(pg_current_wal_lsn())')}`)).toBe(true);
  }

  await db.exec('checkpoint');
  const checkpointed = [`pgdata/${await ask("select pg_relation_filepath('kept')")}`, 'pgdata/pg_xact'];
  expect(checkpointed.filter((path) => !isSynced(path))).toEqual([]);
});
