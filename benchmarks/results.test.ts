import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { saveResults } from './results';

test('a benchmark rewrites its own key and blocks, and nothing else', () => {
  const root = mkdtempSync(join(tmpdir(), 'results-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'benchmarks'));
  const page = (speed) =>
    `Before\n<!-- results:speed -->\n${speed}\n<!-- /results:speed -->\n<!-- results:load -->\nkept\n<!-- /results:load -->\n`;
  writeFileSync(join(root, 'README.md'), page('old'));

  saveResults('accuracy', { percent: 1 }, {}, root);
  saveResults('speed', { ms: 2 }, { speed: 'new $1' }, root);

  expect(readFileSync(join(root, 'README.md'), 'utf8')).toBe(page('new $1'));
  expect(JSON.parse(readFileSync(join(root, 'benchmarks/results.json'), 'utf8'))).toMatchObject({
    accuracy: { percent: 1 },
    speed: { ms: 2, measured: { node: process.versions.node } },
  });
});
