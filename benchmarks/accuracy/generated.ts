import { allLocales } from '@faker-js/faker';
import { disguise } from '@profanity/filter-engine/disguise';
import { ORDINARY_WORDS } from '../../packages/core/src/lists/preview/ordinary-words.generated';
import { sequence } from '../speed/messages';
import type { Corpus } from './corpus';

/** Words that every filter compared here blocks when they are typed plainly. */
const DISGUISED =
  'fuck fucking motherfucker shit bullshit bitch cunt asshole bastard pussy cock nigger faggot';
const FRAMES = ['_', 'you _', 'what a _ that was', '_ this game', 'ok, _!'];
const MARKERS = ['**', '*', '__', '~~', '||', '`', '***'];
const USER_NAMES = 40_000;

const inTurn = (choices: string[], index: number) => choices[index % choices.length] as string;

function disguised(name: string, seed: number, wrap: (typed: string, index: number) => string): Corpus {
  const samples = DISGUISED.split(' ')
    .flatMap((word) => disguise(word, { seed, count: 300 }))
    .map((typed, index) => ({ text: inTurn(FRAMES, index).replace('_', () => wrap(typed, index)) }));
  return { name, goal: 'block', samples, split: true };
}

export const disguises = (seed = 2024): Corpus => disguised('disguises', seed, (typed) => typed);

export const disguisesInMarkdown = (seed = 2024): Corpus =>
  disguised(
    'disguises in Markdown',
    seed,
    (typed, index) => inTurn(MARKERS, index) + typed + inTurn(MARKERS, index),
  );

/** Stands in for chat handles: Faker's given names and surnames of many countries, joined to words and digits. */
export function userNames(): Corpus {
  const listed = Object.values(allLocales).flatMap(({ person }) =>
    [person?.first_name, person?.last_name].flatMap((byGender) => Object.values(byGender ?? {}).flat()),
  );
  const names = [...new Set(listed.filter((name) => /^[a-z]{2,}$/i.test(name)))];
  const words = ORDINARY_WORDS.split(' ', 5000);
  const next = sequence(13);
  const pick = <T>(choices: T[]) => choices[Math.floor(next() * choices.length)] as T;
  const number = () => Math.floor(10 ** (4 * next()));
  const shapes = [
    () => pick(names),
    () => pick(names) + number(),
    () => pick(names) + pick(names),
    () => `${pick(names)}_${pick(names)}`,
    () => pick(names)[0] + pick(names),
    () => pick(names) + pick(words),
    () => pick(words) + pick(names) + number(),
    () => pick(words) + pick(words),
  ];
  const samples = Array.from({ length: USER_NAMES }, () => ({ text: pick(shapes)().toLowerCase() }));
  return { name: 'user names', goal: 'allow', samples, split: true };
}
