/**
 * A Bloom filter that is read straight from a string, six bits to a character, so that loading it costs no
 * decoding. All of a word's bits lie in one block, which makes a look-up one or two trips to memory.
 */
export interface Bloom {
  bits: string;
  probes: number;
}

const BLOCK_CHARACTERS = 128;

export const hashSeed = 0x2f6b9c41;
export const hashStep = (hash: number, code: number): number => {
  const mixed = Math.imul(hash ^ code, 0x5bd1e995);
  return mixed ^ (mixed >>> 15);
};

export function hashWord(word: string): number {
  let hash = hashSeed;
  for (let at = 0; at < word.length; at++) hash = hashStep(hash, word.charCodeAt(at));
  return hash;
}

const blockOf = (hash: number, characters: number) =>
  ((Math.imul(hash, 0x85ebca6b) >>> 1) % ((characters / BLOCK_CHARACTERS) | 0)) * BLOCK_CHARACTERS;
const bitOf = (probe: number) => 1 << (((probe & 0xffff) * 6) >>> 16);

export function hasHash({ bits, probes }: Bloom, hash: number): boolean {
  const block = blockOf(hash, bits.length);
  for (let count = 0, probe = hash; count < probes; count++) {
    probe = hashStep(probe, count + 1);
    if (!(bits.charCodeAt(block + (probe >>> 25)) & bitOf(probe))) return false;
  }
  return true;
}

export function buildBloom(words: ReadonlySet<string>, bitsPerWord: number): Bloom {
  const blocks = Math.max(1, Math.ceil((words.size * bitsPerWord) / 6 / BLOCK_CHARACTERS));
  const sixes = new Uint8Array(blocks * BLOCK_CHARACTERS);
  const probes = Math.round(bitsPerWord * 0.6);
  for (const word of words) {
    const hash = hashWord(word);
    const block = blockOf(hash, sixes.length);
    for (let count = 0, probe = hash; count < probes; count++) {
      probe = hashStep(probe, count + 1);
      sixes[block + (probe >>> 25)] |= bitOf(probe);
    }
  }
  // Each character is printable ASCII, with the six bits as its lowest.
  const printable = (six: number) => String.fromCharCode(six === 63 ? 63 : six + 64);
  return { bits: Array.from(sixes, printable).join(''), probes };
}
