import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCases } from '../../test/cases';
import { PACKS } from '../../test/packs';
import { createFilter } from '../index';

const filter = createFilter();

/** What comes out after each chunk, and then at the end. */
async function outputsOf(chunks, stream = filter.censorStream()) {
  const outputs = [''];
  function write(text) {
    outputs[outputs.length - 1] += text;
  }
  const reading = stream.readable.pipeTo(new WritableStream({ write }, { highWaterMark: 1e6 }));
  const writer = stream.writable.getWriter();
  for (const chunk of chunks) {
    await writer.write(chunk);
    await new Promise(setImmediate);
    outputs.push('');
  }
  await Promise.all([writer.close(), reading]);
  return outputs;
}

const censored = async (chunks, stream) => (await outputsOf(chunks, stream)).join('');

test.each([
  [['That is fu', 'cking great'], 'That is ******* great'],
  [['The ass', 'assin left'], 'The assassin left'],
  [['kill ', 'your', 'self'], '*************'],
  [['f ', 'u ', 'c ', 'k'], '*******'],
  [['Moby ', 'Dick ', 'is long'], 'Moby Dick is long'],
  [['<b>sh</', 'b>it'], '<b>**</b>**'],
  [['oh \ud835', '\udc1f𝐮𝐜𝐤'], 'oh ****'],
  [[], ''],
])('%j', async (chunks, expected) => {
  expect(await censored(chunks)).toBe(expected);
});

const LINES = [...readCases('allow'), ...readCases('block').map((line) => line.replace(/[«»]/g, ''))];
const PACK_LINES = Object.keys(PACKS).flatMap((code) => [
  ...readCases(`languages/${code}-allow`),
  ...readCases(`languages/${code}-block`),
]);

function cut(text, lengths) {
  const chunks = [];
  for (let at = 0; at < text.length; at += chunks.at(-1).length)
    chunks.push(text.slice(at, at + lengths[chunks.length % lengths.length]));
  return chunks;
}

test.each([
  ['English', {}, undefined, LINES],
  [
    'own lists',
    { words: ['free nitro', 'the *', 'scam*'], allow: ['shit happens'] },
    { keepFirst: true },
    LINES,
  ],
  ['every pack', { languages: Object.values(PACKS) }, (_, { start, end }) => `[${start}-${end}]`, PACK_LINES],
])('its output is that of censor for any cutting, with %s', async (_, options, style, lines) => {
  const { censor, censorStream } = createFilter(options);
  const text = fc
    .tuple(
      fc.array(fc.constantFrom(...lines), { maxLength: 40, size: 'max' }),
      fc.constantFrom(' ', '\n', '. '),
    )
    .map(([some, between]) => some.join(between));
  const lengths = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(text, lengths, async (input, sizes) => {
      expect(await censored(cut(input, sizes), censorStream(style))).toBe(censor(input, style));
    }),
    { seed: 32, numRuns: 80 },
  );
});

test('ordinary words are passed on as soon as the next one begins', async () => {
  expect(await outputsOf(['Hello there, ', 'everyone. Wel', 'come'])).toEqual([
    'Hello there, ',
    'everyone. ',
    '',
    'Welcome',
  ]);
});

test.each([
  ['swearing', 'you fucking dick ', 200],
  ['text without spaces', 'こんにちは世界', 160],
  ['one endless word', 'shi', 600],
  ['one endless match', 'uuuu', 600],
])('of %s it holds back no more than its bound', async (_, piece, bound) => {
  const chunks = ['f', ...Array(400).fill(piece)];
  let waiting = 0;
  const outputs = await outputsOf(chunks);
  const held = chunks.map((chunk, index) => (waiting += chunk.length - outputs[index].length));
  expect(Math.max(...held)).toBeLessThanOrEqual(bound);
});

test('a chunk may be longer than the longest text', async () => {
  const output = await censored([`${'all is well. '.repeat(80_000)}sh1t`]);
  expect(output.length).toBe(1_040_004);
  expect(output.slice(-10)).toBe('well. ****');
});

test('bytes and a wrong style are refused', async () => {
  const output = ReadableStream.from([new Uint8Array(1)]).pipeThrough(filter.censorStream());
  await expect(output.getReader().read()).rejects.toThrow('TextDecoderStream');
  expect(() => filter.censorStream({ mask: 1 })).toThrow('mask must be a string');
});
