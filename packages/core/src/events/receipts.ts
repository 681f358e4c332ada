import { randomUUID } from 'node:crypto';

/** Counts the processes that have confirmed an event. One may confirm before the sender knows how many will. */
export function createReceipts() {
  const signers = new Map<string, () => void>();

  return {
    open() {
      const id = randomUUID();
      let signatures = 0;
      let check = () => {};
      signers.set(id, () => {
        signatures++;
        check();
      });
      return {
        id,
        signedBy: (count: number) =>
          new Promise<void>((resolve) => {
            check = () => void (signatures >= count && resolve());
            check();
          }),
        close: () => signers.delete(id),
      };
    },

    sign: (id: string) => signers.get(id)?.(),
  };
}
