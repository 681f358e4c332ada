export type Kind = 'bare' | 'bleep' | 'uncached';

export interface Setup {
  kind: Kind;
  discordUrl: string;
  token: string;
  databaseUrl: string | undefined;
  directory: string;
}

/** A client's running totals. */
export interface Progress {
  received: number;
  /** Violations whose strike, notice and outcome are all stored. */
  logged: number;
}

export interface Reading {
  cpuMs: number;
  statements: number;
  cache: { hits: number; misses: number; queries: number };
  /** From a message's event to its delete request, since the last reading. */
  latenciesMs: number[];
  heapBytes: number;
  rssBytes: number;
}

/** `time` switches the timing of deletions on or off; `age` moves the clock past the lifetime of the cached rules. */
export type Order = 'read' | 'collect' | 'time' | 'age';

export type Report = { progress: Progress } | { reading: Reading };

/** The ids that a request deletes, singly or in bulk. */
export function deletedIds(method: string, path: string, body: unknown): string[] {
  if (method === 'DELETE') return [path.slice(path.lastIndexOf('/') + 1)];
  return path.endsWith('/bulk-delete') ? (String(body).match(/\d{15,}/g) ?? []) : [];
}
