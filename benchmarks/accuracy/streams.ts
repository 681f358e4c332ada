import { compileRules, DEFAULT_CONFIG, decide, runAtOnce, type Text } from '@bleep/core';
import { faker } from '@faker-js/faker';
import { type Fragment, isFragment, withFragment } from '../../packages/core/src/texts/fragments';
import { round } from '../results';
import type { Corpus, Sample } from './corpus';

const RULES = await compileRules(DEFAULT_CONFIG);

function ruleOn(kind: Text['kind'], texts: string[]) {
  const parts = texts.map((text) => ({ context: 'message', text }) as const);
  return runAtOnce(decide(RULES, { kind, parts, channelIds: [], blamed: true })).decision;
}

/**
 * Reads the samples' lines, shuffled, as one member's messages with no time between them. Gives how many are flagged
 * alone, and how many more as part of a split word.
 */
function readAsStream(samples: Sample[], seed: number) {
  faker.seed(seed);
  const messages = faker.helpers.shuffle(samples).flatMap(({ text }) => text.split('\n'));
  const flagged = { messages: messages.length, alone: 0, split: 0 };
  let run: Fragment[] = [];
  for (const [index, text] of messages.entries()) {
    if (ruleOn('message', [text])) {
      flagged.alone++;
      continue;
    }
    run = isFragment(text) ? withFragment(run, { id: String(index), text, at: 0 }) : [];
    const involved = ruleOn(
      'split',
      run.map((one) => one.text),
    )?.involved;
    if (!involved) continue;
    flagged.split++;
    run = run.filter((_, at) => !involved.includes(at));
  }
  return flagged;
}

/** The false alarms that looking for split words adds, on the chat with the shortest messages. Seeds count from 1. */
export function measureSplitWords(corpora: Corpus[], shuffles = 20) {
  const samples = corpora.find(({ name }) => name === 'allow-game-chat')?.samples ?? [];
  const runs = Array.from({ length: shuffles }, (_, index) => readAsStream(samples, index + 1));
  const percents = runs.map(({ split, messages }) => (100 * split) / messages);
  return {
    shuffles,
    messages: runs[0]?.messages ?? 0,
    alone: runs[0]?.alone ?? 0,
    meanPercent: round(percents.reduce((sum, one) => sum + one, 0) / shuffles),
    worstPercent: round(Math.max(...percents)),
  };
}
