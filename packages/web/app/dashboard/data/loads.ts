// Numbers this window's loads as they begin, which the router does not: it lets them land in any order.
import type { Dashboard } from './load.server';

let begun = 0;
let underWay = 0;
let newest: (Dashboard & { turn: number }) | undefined;

export const nextTurn = () => begun + 1;
export const isLoading = () => underWay > 0;

/** A load that was overtaken answers with the newer data, or it would undo a write on screen. */
export async function inTurn(signal: AbortSignal, load: () => Promise<Dashboard>): Promise<Dashboard> {
  const turn = ++begun;
  underWay++;
  try {
    const data = { ...(await load()), turn };
    if (newest && newest.turn > turn) return newest;
    if (!signal.aborted) newest = data;
    return data;
  } finally {
    underWay--;
  }
}
