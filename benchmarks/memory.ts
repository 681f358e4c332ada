// Reads the memory of other processes from Linux's /proc.
import { readFileSync } from 'node:fs';

/** Empty for a process that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

export const residentMb = (pid: number) =>
  Number(/VmRSS:\s*(\d+)/.exec(read(`${pid}/status`))?.[1] ?? 0) / 1024;

export const childrenOf = (pid: number) =>
  read(`${pid}/task/${pid}/children`).split(' ').filter(Boolean).map(Number);

/** Summed over a process and all that it started. Pages that they share are counted once for each. */
export const treeResidentMb = (pid: number): number =>
  childrenOf(pid).reduce((sum, child) => sum + treeResidentMb(child), residentMb(pid));

const SAMPLE_MS = 20;

/** The most that a process tree holds until `work` is done. */
export async function peakMb(pid: number, work: Promise<unknown>): Promise<number> {
  let peak = treeResidentMb(pid);
  const sampling = setInterval(() => {
    peak = Math.max(peak, treeResidentMb(pid));
  }, SAMPLE_MS);
  await work.finally(() => clearInterval(sampling));
  return Math.round(peak);
}
