/** What the database process tells its parent, once, when it has started or given up. */
export type StartReport = { ready: true } | { ready: false; locked: boolean; reason: string };
