import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Corpus, Sample } from './corpus';
import { disguises, disguisesInMarkdown, userNames } from './generated';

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

export function readSamples(folder: string, name: string): Sample[] {
  const file = join(folder, `${name}.jsonl`);
  if (!existsSync(file))
    throw new Error(
      `${file} does not exist. packages/filter-engine/BENCHMARKS.md lists the files that a corpora folder holds.`,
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

/** Reads the folder that an npm script was given. Exits if it cannot be read. */
export function fromArguments<Result>(script: string, read: (folder: string) => Result): Result {
  const folder = process.argv[2] ?? process.env.CORPORA_DIR;
  try {
    if (!folder) throw new Error(`Name a corpora folder: npm run ${script} -- <folder>`);
    return read(resolve(process.env.INIT_CWD ?? '.', folder));
  } catch (error) {
    console.error((error as Error).message);
    process.exit(2);
  }
}

export const corporaFromArguments = (script: string): Corpus[] => fromArguments(script, readCorpora);
