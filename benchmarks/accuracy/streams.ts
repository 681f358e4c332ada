import { compileRules, DEFAULT_CONFIG, decide, runAtOnce, type Text } from '@bleep/core';
import { faker } from '@faker-js/faker';
import { type Fragment, isFragment, withFragment } from '../../packages/core/src/texts/fragments';
import { round } from '../results';
import type { Sample } from './corpus';

const RULES = await compileRules(DEFAULT_CONFIG);

function ruleOn(kind: Text['kind'], texts: string[]) {
  const parts = texts.map((text) => ({ context: 'message', text }) as const);
  return runAtOnce(decide(RULES, { kind, parts, channelIds: [], blamed: true })).decision;
}

/** Reads the samples' lines, shuffled, as one member's messages with no time between them. */
function readAsStream(samples: Sample[], seed: number) {
  faker.seed(seed);
  const messages = faker.helpers.shuffle(samples).flatMap(({ text }) => text.split('\n'));
  const counts = { messages: messages.length, certain: 0, doubtful: 0, joins: 0, certainJoins: 0 };
  let run: Fragment[] = [];
  for (const [index, text] of messages.entries()) {
    const alone = ruleOn('message', [text]);
    run = !alone && isFragment(text) ? withFragment(run, { id: String(index), text, at: 0 }) : [];
    if (alone) counts[alone.finding.confidence]++;
    const parts = run.map((one) => one.text);
    const join = parts.length > 1 ? ruleOn('split', parts) : undefined;
    if (!join) continue;
    counts.joins++;
    if (join.finding.confidence === 'certain') counts.certainJoins++;
    run = [];
  }
  return counts;
}

export const STREAMS = ['allow-game-chat', 'chat/clean-tanks'];

/** What 10,000 messages of chat that was labelled as clean bring, on average. Seeds count from 1. */
export function measureStream(samples: Sample[], shuffles = 20) {
  const runs = Array.from({ length: shuffles }, (_, index) => readAsStream(samples, index + 1));
  const messages = runs[0]?.messages ?? 0;
  const rate = (count: number) => round((10_000 * count) / messages);
  const mean = (key: keyof (typeof runs)[number]) =>
    rate(runs.reduce((sum, run) => sum + run[key], 0) / shuffles);
  return {
    shuffles,
    messages,
    certain: mean('certain'),
    doubtful: mean('doubtful'),
    joins: mean('joins'),
    certainJoins: mean('certainJoins'),
    mostJoins: rate(Math.max(...runs.map(({ joins }) => joins))),
  };
}
