import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Lists } from '../filters';
import { disguises, disguisesInMarkdown, userNames } from './generated';

export interface Sample extends Lists {
  text: string;
  /** The right verdict, in a set where it varies. */
  block?: boolean;
}

export interface Corpus {
  name: string;
  /** `labelled` scores right verdicts. The others score the share flagged. */
  goal: 'block' | 'allow' | 'labelled' | 'none';
  samples: Sample[];
  /** Whether half of it was kept unread while the rules were written. */
  split: boolean;
}

const FILES: Omit<Corpus, 'samples'>[] = [
  { name: 'block-tweets', goal: 'block', split: true },
  { name: 'block-spellings', goal: 'block', split: false },
  { name: 'block-sentences', goal: 'block', split: false },
  { name: 'block-perturbed', goal: 'block', split: true },
  { name: 'allow-reddit', goal: 'allow', split: false },
  { name: 'allow-game-chat', goal: 'allow', split: false },
  { name: 'allow-tweets', goal: 'allow', split: false },
  { name: 'allow-identity', goal: 'allow', split: true },
  { name: 'allow-tech-chat', goal: 'allow', split: true },
  { name: 'allow-foreign', goal: 'allow', split: true },
  { name: 'reported-faults', goal: 'labelled', split: false },
  { name: 'found-faults', goal: 'labelled', split: false },
  { name: 'toxic-game-chat', goal: 'none', split: true },
];

/** Never read the misses of a held-out text: its score is the only estimate of accuracy on new text. */
export const isHeldOut = (text: string): boolean =>
  createHash('sha256').update(`held-out ${text}`).digest().readUInt8(0) < 128;

export function readSamples(folder: string, name: string): Sample[] {
  const file = join(folder, `${name}.jsonl`);
  if (!existsSync(file))
    throw new Error(
      `${file} does not exist. docs/benchmarks.md lists the files that a corpora folder holds.`,
    );
  const lines = readFileSync(file, 'utf8')
    .replace(/^\ufeff/, '')
    .split('\n');
  const samples = lines.flatMap((line, index): Sample[] => {
    if (line.trim() === '') return [];
    try {
      const sample = JSON.parse(line);
      if (typeof sample.text === 'string') return [sample];
    } catch {
      // Reported below, with the place.
    }
    throw new Error(`${file}, line ${index + 1}: expected a JSON object with a "text" string.`);
  });
  if (samples.length === 0) throw new Error(`${file} is empty.`);
  return samples;
}

export function readCorpora(folder: string): Corpus[] {
  const corpora = FILES.map((corpus) => ({ ...corpus, samples: readSamples(folder, corpus.name) }));
  return corpora.toSpliced(10, 0, userNames()).toSpliced(4, 0, disguises(), disguisesInMarkdown());
}

/** The corpora in the folder that an npm script was given. Exits if they cannot be read. */
export function corporaFromArguments(script: string): Corpus[] {
  const folder = process.argv[2] ?? process.env.CORPORA_DIR;
  try {
    if (!folder) throw new Error(`Name a corpora folder: npm run ${script} -- <folder>`);
    return readCorpora(resolve(process.env.INIT_CWD ?? '.', folder));
  } catch (error) {
    console.error((error as Error).message);
    process.exit(2);
  }
}
