import { mkdtemp, realpath, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startRestarting } from './restart';

test('a saved file restarts its part, and one that does not load leaves it running', async () => {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'bleep-restart-')));
  const save = (code) => writeFile(join(folder, 'version.ts'), code);
  await writeFile(join(folder, 'index.ts'), "export * from './version';");
  await save('export const version = 1;');
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  const stopped = [];
  const part = await startRestarting('the part', folder, async ({ version }) => ({
    version,
    stop: async () => void stopped.push(version),
  }));

  // Saved again each time, because the watcher may not be ready for the first.
  const complaints = () => save('export const (').then(() => errors.mock.calls.join());
  await expect.poll(complaints, { interval: 200 }).toContain('Could not restart the part');
  expect([part.current().version, stopped]).toEqual([1, []]);

  await save('export const version = 2;');
  await expect.poll(() => part.current()?.version).toBe(2);
  await part.stop();
  expect([...new Set(stopped)]).toEqual([1, 2]);
});
