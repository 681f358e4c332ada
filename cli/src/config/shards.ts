import { SetupError, type Shards } from '@bleep/core';

const MAX_SHARDS = 4_096;
const FORM = /^(\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)\/(\d+)$/;

/** Reads "0-3/8", "5/8" or "0,2,4-5/8": the shards that this process runs, and how many there are in all. */
export function parseShards(text: string): Shards {
  const [, list, count] = FORM.exec(text.replace(/\s/g, '')) ?? [];
  if (!list) throw new SetupError('--shards must give the shards to run and their total, such as 0-3/8.');
  const total = Number(count);
  if (total < 1 || total > MAX_SHARDS)
    throw new SetupError(`--shards must have a total from 1 to ${MAX_SHARDS}.`);
  const ids = list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    if (first > last || last >= total) {
      throw new SetupError(
        `--shards counts upwards from 0, so with a total of ${total} choose from 0-${total - 1}.`,
      );
    }
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
  return { ids: [...new Set(ids)].sort((a, b) => a - b), total };
}
