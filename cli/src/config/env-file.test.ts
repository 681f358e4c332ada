import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseEnvFile, readEnvFile } from './env-file';

const TEXT = '# Bleep\nPORT=4000\nDATA_DIR=C:\\Zoë\\new data\n';
const VALUES = { PORT: '4000', DATA_DIR: 'C:\\Zoë\\new data' };

function folderWith(name: string, content?: string | Buffer) {
  const folder = mkdtempSync(join(tmpdir(), 'bleep-env-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content === undefined) mkdirSync(join(folder, name));
  else writeFileSync(join(folder, name), content);
  return folder;
}

describe('a .env file', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16 from PowerShell', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(TEXT, 'latin1')],
    ['bare carriage returns', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ])('reads the same as %s', (_, bytes) => {
    expect(readEnvFile(folderWith('.env', bytes))).toEqual(VALUES);
  });

  it('is found under the name that Notepad gives it', () => {
    expect(readEnvFile(folderWith('.env.txt', TEXT))).toEqual(VALUES);
  });

  it('may be absent, or a folder of another tool', () => {
    expect(readEnvFile(folderWith('other', ''))).toEqual({});
    expect(readEnvFile(folderWith('.env'))).toEqual({});
  });

  it('is refused when it is not text, or is huge', () => {
    expect(() => readEnvFile(folderWith('.env', '{\\rtf1 PORT=1}'))).toThrow('not plain text');
    expect(() => readEnvFile(folderWith('.env', '#'.repeat(2 ** 20 + 1)))).toThrow('larger than 1 MB');
  });
});

describe('a line', () => {
  it.each([
    ['KEY=a b', 'a b'],
    ['  KEY = a  ', 'a'],
    ['KEY\u00a0=\u00a0a\u200b', 'a'],
    ['key=a', 'a'],
    ['export KEY=a', 'a'],
    ['set KEY=a', 'a'],
    ['$env:KEY = "a"', 'a'],
    ['KEY: a', 'a'],
    ['KEY="a # b" # comment', 'a # b'],
    ["KEY='a'", 'a'],
    ['KEY=“a”', 'a'],
    ['KEY=‘a’ # comment', 'a'],
    ['KEY="C:\\new\\root"', 'C:\\new\\root'],
    ['KEY=a # comment', 'a'],
    ['KEY=pass#word=$1', 'pass#word=$1'],
    ['KEY=', undefined],
    ['KEY= # fill this in', undefined],
    ['KEY=a\nKEY=b', 'b'],
    ['KEY=a\nKEY=', 'a'],
  ])('%j gives %j', (line, value) => {
    expect(parseEnvFile(line).KEY).toBe(value);
  });

  it('is named, but not quoted, when it cannot be read', () => {
    expect(() => parseEnvFile('KEY=\nthe.pasted.token')).toThrow(
      /^Line 2 of \.env is not NAME=value, [^.]*\.$/,
    );
    expect(() => parseEnvFile('KEY="half')).toThrow('Line 1 of .env opens a quote');
  });
});
