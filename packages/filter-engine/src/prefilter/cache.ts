const SETS = 1 << 15;
/** Two tokens to a set, the more recently used first. Each is two hashes, its summary and its opening. */
const SET_WORDS = 8;
const LIFETIME_MS = 5 * 60_000;

export const MISS = -1;
export const CAPACITY = SETS * 2;

/**
 * Remembers the summary of each token for up to five minutes, evicting the less recently used of a set.
 * It keeps a 64-bit hash and no text. One table serves every filter, so what one has learned the others know.
 */
export class TokenCache {
  size = 0;
  readonly table = new Int32Array(SETS * SET_WORDS);
  private emptiedAt = 0;
  private scans = 0;

  /** Called for each scan. Reading the clock costs as much as several tokens, so most scans skip it. */
  tick(): void {
    if ((this.scans++ & 15) === 0) this.expire();
  }

  expire(): void {
    const now = Date.now();
    if (Math.abs(now - this.emptiedAt) < LIFETIME_MS) return;
    if (this.size > 0) this.table.fill(0);
    this.size = 0;
    this.emptiedAt = now;
  }

  /** Where a token's summary and opening are in the table, which holds until the next call. `low` must not be zero, which marks a free place. */
  find(high: number, low: number): number {
    const { table } = this;
    const set = (high >>> 17) * SET_WORDS;
    if (table[set] === low && table[set + 1] === high) return set + 2;
    if (table[set + 4] !== low || table[set + 5] !== high) return MISS;
    this.putFirst(set, high, low, table[set + 6], table[set + 7]);
    return set + 2;
  }

  set(high: number, low: number, summary: number, opening: number): void {
    const set = (high >>> 17) * SET_WORDS;
    if (this.table[set + 4] === 0) this.size++;
    this.putFirst(set, high, low, summary, opening);
  }

  private putFirst(set: number, high: number, low: number, summary: number, opening: number): void {
    const { table } = this;
    table[set + 4] = table[set];
    table[set + 5] = table[set + 1];
    table[set + 6] = table[set + 2];
    table[set + 7] = table[set + 3];
    table[set] = low;
    table[set + 1] = high;
    table[set + 2] = summary;
    table[set + 3] = opening;
  }
}
