const SHORT_PATHS: Record<string, string> = { sendMessage: '/messages', runCommand: '/commands' };

/** A control's path under `/control`. */
export const pathOf = (name: string) =>
  SHORT_PATHS[name] ?? `/${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
