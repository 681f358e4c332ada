import { LIMITS } from '@bleep/core';
import { sequence } from '../speed/messages';

export interface Request {
  method: string;
  /** Under the guild's part of the API, unless it is a page. */
  path: string;
  body?: Buffer;
  status: number;
}

export type Steps = Record<string, Request[]>;

const next = sequence(3);
const letters = (alphabet: string, length: number) =>
  Array.from({ length }, () => alphabet[Math.floor(next() * alphabet.length)]).join('');
/** Entries that share no beginnings, so that the compiled list is as large as it can be. */
const longest = (alphabet: string) =>
  Array.from({ length: LIMITS.words }, () => letters(alphabet, LIMITS.wordLength));

const json = (value: unknown) => Buffer.from(JSON.stringify(value));
const post = (path: string, body?: Buffer, status = 200): Request => ({ method: 'POST', path, body, status });
const get = (path: string): Request => ({ method: 'GET', path, status: 200 });

/** Repeats the text up to the limit of a file. */
const filled = (text: string) => {
  const bytes = Buffer.from(text, 'latin1');
  return Buffer.alloc(LIMITS.fileBytes - (LIMITS.fileBytes % bytes.length), bytes);
};

/** Each has nearly the most instructions allowed, and too many states for an automaton to keep. */
const patterns = Array.from({ length: LIMITS.patterns }, (_, index) => `[ab]*a[ab]{${490 + index}}[c-e]`);
const blocked = filled(`${longest('abcdefghijklmnopqrstuvwxyzéèàü').join('\r\n')}\r\n`);
const test = post('/test-filter', json({ message: letters('ab', LIMITS.messageLength) }));

/** The largest requests that the limits allow, in order: each step leaves its lists for the next. */
export const LARGEST: Steps = {
  'Preview of 10,000 longest entries, as 10 MB of Windows-1252': [post('/words/import?dry_run=1', blocked)],
  'Import of them': [post('/words/import', blocked)],
  'An allow list as large': [
    post('/words', json({ type: 'allowed', words: longest('abcdefghijklmnopqrstuvwxyz') })),
  ],
  'Five tests of the longest message': Array(5).fill(test),
  '100 of the slowest patterns': [post('/words', json({ type: 'pattern', words: patterns }))],
  'A test against them': [test],
  'Export, and the Words and History pages': [
    get('/config/export'),
    get('/history'),
    get('/dashboard?tab=words'),
    get('/dashboard?tab=settings&section=history'),
  ],
};

/** For a server that has as many messages as a replay reads. */
export const REPLAYS: Steps = {
  'In a new process: a replay of 10,000 messages': [post('/replay', json({ words: ['the', '*ass*'] }))],
};

export const REFUSED: Steps = {
  'In a new process: 10 MB each of zero bytes, line breaks, commas, nested JSON and one word': [
    post('/words/import', filled('\0'), 400),
    post('/words/import', filled('a\n'), 413),
    post('/words/import', filled('a,'), 413),
    post('/config/preview', filled('[[],'), 413),
    post('/words', filled('[[],'), 413),
    post('/words', json({ words: ['a\t'.repeat(3_000_000)] }), 413),
  ],
};
