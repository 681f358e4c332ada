const DISCORD_EPOCH = 1_420_070_400_000n;
const SEED_TIME = BigInt(Date.UTC(2024, 0, 1));

/** The same id on every start. Its low digits are set, so that code which rounds ids is found out. */
export function seedId(index: number): string {
  return String(((SEED_TIME + BigInt(index) - DISCORD_EPOCH) << 22n) + 135_169n);
}

let lastId = 0n;

/** A snowflake above every earlier one, even if the clock steps back. */
export function newId(): string {
  const fromClock = (BigInt(Date.now()) - DISCORD_EPOCH) << 22n;
  lastId = fromClock > lastId ? fromClock + 1n : lastId + 1n;
  return String(lastId);
}

export const createdAt = (id: string): number => Number((BigInt(id) >> 22n) + DISCORD_EPOCH);

export const shardOf = (guildId: string, shards: number): number =>
  shards === 1 ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shards));
