/** `warning` is something that works but is probably not meant; only `failed` fails the command. */
export interface Finding {
  subject: string;
  outcome: 'ok' | 'skipped' | 'warning' | 'failed';
  detail: string;
}

export const findings = (subject: string) => {
  const as =
    (outcome: Finding['outcome']) =>
    (detail: string): Finding => ({ subject, outcome, detail });
  return { ok: as('ok'), skipped: as('skipped'), warning: as('warning'), failed: as('failed') };
};

export const TIMEOUT_MS = 10_000;
