import { createFilter } from '@profanity/filter-engine';
import type { Verdict } from '../components/site/verdict';

const filter = createFilter();

/** The public pages state no verdict of their own: each sample is judged as a new server would judge it. */
function judge(text: string): Verdict {
  return { text, matches: filter.scan(text) };
}

const CHAT = [
  ['pixelfox', 'gg everyone, that was close'],
  ['tilted_99', 'this map is sh1t'],
  ['mossy', 'a classic from Scunthorpe'],
  ['rage.quit', 'f.u.c.k this, I’m out'],
  ['nightowl', 'which class is the assassin?'],
  ['xX_salt_Xx', 'you stole my kill, btich'],
] as const;

const TRY_IT = 'Sh!t, what a btich of a drive to Scunthorpe';

export const LANDING_SAMPLES = {
  chat: CHAT.map(([author, text]) => ({ author, ...judge(text) })),
  tryIt: { ...judge(TRY_IT), reasons: filter.explain(TRY_IT) },
  journey: judge('this map is $h1iit'),
};

export const DOCS_SAMPLES = {
  caught: ['Fucking', 'sh1t', 'f.u.c.k', 'btich', 'asshle']
    .map(judge)
    .filter(({ matches }) => matches.length),
  spared: [
    'Scunthorpe',
    'assassin',
    'cocktail',
    'shiitake',
    'class',
    'analysis',
    'shift',
    'duck',
    'Dickens',
  ].filter((text) => !filter.test(text)),
};
