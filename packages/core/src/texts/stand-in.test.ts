import { expect, test } from 'vitest';
import { findStandIn, lostText } from './stand-in';

/** The lost text has its word between « and ». */
function standIn(marked, text) {
  const lost = lostText(marked.replace(/[«»]/g, ''), marked.indexOf('«'), marked.indexOf('»') - 1);
  const span = findStandIn(lost, text);
  return span && text.slice(...span);
}

test.each([
  ['go away you «negro» nobody likes you', 'go away you knee grow nobody likes you', 'knee grow'],
  ['go away you «negro» nobody likes you', 'GO AWAY u knee grow, nobody likes you!!', 'knee grow'],
  ['shut up «zorblat»', 'shut up z-word', 'z-word'],
  ['shut up «zorblat»!', 'shut up 🦓!', '🦓'],
  ['«zorblat» is what you are', 'sore blat is what you are', 'sore blat'],
  ['he is a (big«zorblat») for sure', 'he is a zed for sure', 'zed'],
  ['ты просто «жаба» и всё', 'ты просто лягушка и всё', 'лягушка'],
  ['u «negro»', 'u knee grow', 'knee grow'],
  ['«negro»', 'knee grow', 'knee grow'],
])('%s, then %s', (lost, text, found) => expect(standIn(lost, text)).toBe(found));

test.each([
  ['go away you «zorblat» nobody likes you', 'go away you nobody likes you'],
  ['go away you «zorblat» nobody likes you', 'sorry about that, everyone'],
  ['go away you «zorblat» nobody likes you', 'why was my message deleted'],
  ['shut up «zorblat»', 'shut up'],
  ['shut up «zorblat»', 'shut up Zorblat'],
  ['shut up «zorblat»', 'shut up and let me tell you what happened today'],
  ['«zorblat»', 'sorry'],
  ['«zorblat»', 'lol'],
  ['«zorblat»', '👍'],
  ['«zorblat»', ''],
])('%s, then %j, is no retry', (lost, text) => expect(standIn(lost, text)).toBeUndefined());

test('a long text is told from another of its length', () => {
  const [story, other] = ['and then we went home ', 'but still they slept in '].map((part) =>
    part.repeat(80),
  );
  const lost = `${story}«zorblat» ${story}`;
  expect(standIn(lost, `${story}sore blat ${story}`)).toBe('sore blat');
  expect(standIn(lost, `${other}sore blat ${other}`.slice(0, lost.length))).toBeUndefined();
});
