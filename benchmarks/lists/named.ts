// npm run bench:lists. What a clean message costs in a server with one list, and in one with twenty.
import { decide, type GuildConfig, LIMITS, type NamedList, runAtOnce } from '@bleep/core';
import { ORDINARY_WORDS } from '../../packages/core/src/lists/preview/ordinary-words.generated';
import { listWith, rulesWith } from '../../packages/core/src/testing/rules';
import { markdownTable, round, saveResults } from '../results';
import { randomWords, syntheticMessages } from '../speed/messages';
import { steadyTimer } from '../speed/steady';
import { median } from '../speed/worst-case';

const TURNS = 41;
const channelIds = ['thread', 'channel', 'category'];
const speaker = { isOwner: false, permissions: 0n, roleIds: ['a', 'b', 'c'] };

/** Each has a scope, and all of them apply. */
const named = (count: number, words: number, patterns = 0): NamedList[] =>
  Array.from({ length: count }, (_, seed) =>
    listWith(`list ${seed}`, {
      custom_words: randomWords(words, seed + 1),
      patterns: randomWords(patterns, seed + 100).map((word) => `${word}\\.\\w+/`),
      except_channels: [`channel ${seed}`],
      except_roles: [`role ${seed}`],
    }),
  );

const asMainList = (lists: NamedList[]) => ({
  custom_words: lists.flatMap((list) => list.custom_words),
  patterns: lists.flatMap((list) => list.patterns),
});

const CASES: [string, one: NamedList[], twenty: NamedList[]][] = [
  ['50 words on each list', named(1, 50), named(LIMITS.lists, 50)],
  ['10,000 words in all', named(LIMITS.lists, 500), named(LIMITS.lists, 500)],
  ['1,000 words and 20 patterns in all', named(LIMITS.lists, 50, 1), named(LIMITS.lists, 50, 1)],
];

async function judgeWith(config: Partial<GuildConfig>) {
  const rules = await rulesWith(config);
  return (text: string) => {
    const parts = [{ context: 'message' as const, text }];
    return (
      runAtOnce(decide(rules, { kind: 'message', channelIds, speaker, blamed: true, parts })).decision !==
      undefined
    );
  };
}

const messages = syntheticMessages(ORDINARY_WORDS.split(' '), 10_000);
const cases = [];
for (const [name, one, twenty] of CASES) {
  const judges = [await judgeWith(asMainList(one)), await judgeWith({ lists: twenty })];
  const clean = messages.filter((text) => !judges.some((offends) => offends(text)));
  const timers = judges.map((judge) => steadyTimer(judge, clean));
  const turns = Array.from({ length: TURNS }, () => timers.map((time) => time()));
  cases.push({
    name,
    oneUs: round(median(turns.map(([first = 0]) => first))),
    twentyUs: round(median(turns.map(([, second = 0]) => second))),
    ratio: round(median(turns.map(([first = 0, second = 0]) => second / first))),
  });
}

const lists = markdownTable(
  ['The server has', 'The main list alone, µs', '20 named lists, µs', 'Ratio'],
  cases.map(({ name, oneUs, twentyUs, ratio }) => [name, oneUs, twentyUs, ratio]),
);
console.log(lists);
saveResults('lists', { cases }, { lists });
