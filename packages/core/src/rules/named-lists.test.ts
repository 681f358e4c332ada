import { disguise } from '@profanity/filter-engine/disguise';
import { expect, test } from 'vitest';
import { planAutoMod } from '../automod/plan';
import { PRESETS } from '../shared';
import { runAtOnce } from '../support/slices';
import { IDS, sampleLayout } from '../testing/fake-discord';
import { listWith, rulesWith } from '../testing/rules';
import { decide } from './decide';
import { explain } from './explain';

function judge(rules, text, channelIds = [], roleIds = []) {
  const speaker = { isOwner: false, permissions: 0n, roleIds };
  const parts = [{ context: 'message', text }];
  return runAtOnce(decide(rules, { kind: 'message', channelIds, speaker, blamed: true, parts })).decision;
}

const zorp = (parts) => listWith('spoilers', { custom_words: ['zorblat'], patterns: ['bl+orp'], ...parts });

test.each([
  [{}, ['thread', 'channel', 'category'], [], true],
  [{ only_channels: ['category'] }, ['thread', 'channel', 'category'], [], true],
  [{ only_channels: ['category'] }, ['other'], [], false],
  [{ only_channels: ['category'] }, [], [], false],
  [{ except_channels: ['channel'] }, ['thread', 'channel', 'category'], [], false],
  [{ except_channels: ['channel'] }, ['other', 'category'], [], true],
  [{ only_channels: ['category'], except_channels: ['channel'] }, ['channel', 'category'], [], false],
  [{ only_channels: ['channel'], except_channels: ['category'] }, ['channel', 'category'], [], true],
  [{ only_channels: ['channel'], except_channels: ['channel'] }, ['channel'], [], false],
  [{ only_channels: ['channel'], except_roles: ['trusted'] }, ['channel'], ['other', 'trusted'], false],
])('a list with %j, in %j, for %j: %j', async (scope, channelIds, roleIds, applies) => {
  const rules = await rulesWith({ lists: [zorp(scope)] });
  for (const text of ['z0rblat', 'bllorp'])
    expect(judge(rules, text, channelIds, roleIds)?.finding.lists).toEqual(
      applies ? ['spoilers'] : undefined,
    );
  expect(judge(rules, 'zorblat you faggot', channelIds, roleIds).severity).toBe('severe');
});

test("a list's allowed words overrule it alone, and the main list's overrule every list", async () => {
  const rules = await rulesWith({
    custom_words: ['quux'],
    allowed_words: ['zorblat pie', 'blorp', 'flurb'],
    lists: [
      zorp({ allowed_words: ['shit', 'quux', 'wibble', 'zorblat tea', 'blllorp'] }),
      listWith('other', { custom_words: ['wibble', 'flurb'] }),
    ],
  });
  const texts = [
    'shit',
    'quux',
    'wibble',
    'zorblat',
    'bllorp',
    'zorblat tea',
    'blllorp',
    'zorblat pie',
    'blorp',
    'fl.u.r.b',
  ];
  expect(texts.filter((text) => judge(rules, text))).toEqual(texts.slice(0, 5));
});

test('a list catches just what it would as the main one, among 19 others', async () => {
  const words = ['zorblat', 'free nitro', 'scam*', 'жаба', ':)'];
  const others = Array.from({ length: 19 }, (_, n) =>
    listWith(`list ${n}`, {
      custom_words: [`zorbla${n}`, `free ${n}`, 'scamp'],
      only_channels: ['elsewhere'],
    }),
  );
  const alone = await rulesWith({ custom_words: words });
  const among = await rulesWith({ lists: [...others, listWith('mine', { custom_words: words })] });
  const texts = ['hello :)', 'scampi', ...words.flatMap((word) => disguise(word, { seed: 3, count: 40 }))];
  const caught = (rules) => texts.filter((text) => judge(rules, `oh ${text} there`));
  expect(caught(alone).length).toBeGreaterThan(100);
  expect(caught(among)).toEqual(caught(alone));
});

test('a test names the list, and one that does not apply', async () => {
  const rules = await rulesWith({ lists: [zorp({ except_channels: ['spoilers'] })] });
  expect(runAtOnce(explain(rules, 'zorblat'))).toMatchObject({
    matches: [{ list: 'spoilers' }],
    reasons: [{ verdict: 'matched' }],
    out_of_scope: [],
  });
  expect(runAtOnce(explain(rules, 'zorblat', { channelIds: ['spoilers'] }))).toMatchObject({
    would_block: false,
    out_of_scope: [{ word: 'zorblat', list: 'spoilers' }],
  });
});

const graded = (word, severity) => ({ custom_words: [word], word_severities: { [word]: severity } });

test.each([
  ['kys', 'mild', 'strong', 'kys', undefined],
  ['kys', 'mild', 'mild', 'k.y.s', 'mild'],
  ['fuck', 'mild', 'strong', 'fucking', undefined],
  ['fuck', 'mild', 'mild', 'fuck this shit', 'strong'],
  ['damn', 'severe', 'strong', 'damned', 'severe'],
  ['you faggot', 'mild', 'mild', 'you faggot', 'severe'],
])('%s graded %s, at the level %s, makes %j %s', async (word, grade, strictness, text, severity) => {
  const main = await rulesWith(graded(word, grade), { strictness });
  const named = await rulesWith({ lists: [listWith('own', graded(word, grade))] }, { strictness });
  expect([judge(main, text)?.severity, judge(named, text)?.severity]).toEqual([severity, severity]);
});

test("a list's grade holds only within its scope", async () => {
  const rules = await rulesWith({
    lists: [listWith('own', { ...graded('shit', 'mild'), only_channels: ['pub'] })],
  });
  expect([judge(rules, 'shit', ['pub']), judge(rules, 'shit', ['general']).severity]).toEqual([
    undefined,
    'strong',
  ]);
});

test('the Adults preset lets swearing pass, but not "kill yourself"', async () => {
  const rules = await rulesWith({}, PRESETS.adults.settings);
  expect(judge(rules, 'oh fuck')).toBeUndefined();
  for (const text of ['kill yourself', 'kys'])
    expect(judge(rules, text)).toMatchObject({ remedy: 'delete', strikes: 1 });
});

test('our AutoMod rule takes the lists that apply everywhere, and no word that another grades down', async () => {
  const lists = [
    listWith('everywhere', { custom_words: ['zorblat'], allowed_words: ['zorblat pie'] }),
    listWith('scoped', {
      custom_words: ['quux', 'shit'],
      word_severities: { shit: 'mild' },
      except_roles: [IDS.trusted],
    }),
  ];
  const { keywords, allow, leftOut } = await planAutoMod('1', await rulesWith({ lists }), sampleLayout('1'));
  expect(['zorblat', 'fuck', 'quux', 'shit', 'shitty'].filter((word) => keywords.includes(word))).toEqual([
    'zorblat',
    'fuck',
  ]);
  expect([allow, leftOut]).toEqual([
    expect.arrayContaining(['zorblat pie']),
    expect.arrayContaining([expect.stringContaining('"scoped"')]),
  ]);
});
