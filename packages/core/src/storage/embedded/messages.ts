/** What the database process tells its parent when it has started or given up, and in answer to each ping. */
export type StartReport = { ready: true } | { ready: false; locked: boolean; reason: string };
