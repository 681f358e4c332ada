import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openRecordFile } from './record-file';

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), 'bleep-records-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'records');
}

async function recordsIn(path) {
  const file = await openRecordFile(path, 0);
  await file.close();
  return file.found.map(({ record }) => record);
}

test('it takes its space at once, never grows, and uses again what was wiped', async () => {
  const path = newPath();
  const file = await openRecordFile(path, 4_096);
  expect(statSync(path).blocks * 512).toBeGreaterThanOrEqual(4_096);
  const slots = ['a', 'b', 'c', 'd', 'e'].map((letter) => file.write(letter.repeat(1_000)));
  expect(slots.map(Boolean)).toEqual([true, true, true, true, false]);
  file.wipe(slots[1]);
  file.write('zoë\n');
  await file.close();
  expect((await recordsIn(path)).map((text) => text.slice(0, 4))).toEqual(['aaaa', 'zoë\n', 'cccc', 'dddd']);
  expect([statSync(path).size, readFileSync(path, 'latin1').includes('bbb')]).toEqual([4_096, false]);
});

test.each([0, 256, 512])(
  'a record that is torn at byte %i is wiped, and its neighbours are read',
  async (at) => {
    const path = newPath();
    const file = await openRecordFile(path, 4_096);
    const [, { position }] = ['first', 'x'.repeat(700), 'last'].map(file.write);
    await file.close();
    writeFileSync(path, readFileSync(path).fill(0, position + at, position + at + 256));
    expect(await recordsIn(path)).toEqual(['first', 'last']);
    expect(readFileSync(path, 'latin1')).not.toContain('xxx');
  },
);
