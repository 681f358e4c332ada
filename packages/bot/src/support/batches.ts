import type { Tasks } from '@bleep/core';

/**
 * A queue for each key. The first item is handled at once, in the caller's own turn; those that arrive
 * meanwhile wait together. `handle` takes what it can from the queue, and is called until that is empty.
 */
export function createBatches<Item>(
  tasks: Tasks,
  source: string,
  handle: (queue: Item[], key: string) => Promise<void>,
) {
  const queues = new Map<string, Item[]>();

  async function work(key: string, queue: Item[]) {
    try {
      await handle(queue, key);
    } finally {
      if (queue.length) tasks.run(source, undefined, work(key, queue));
      else queues.delete(key);
    }
  }

  return {
    add(key: string, item: Item): void {
      if (queues.get(key)?.push(item)) return;
      const queue = [item];
      queues.set(key, queue);
      tasks.run(source, undefined, work(key, queue));
    },
    waiting: (key: string) => queues.get(key)?.length ?? 0,
  };
}
