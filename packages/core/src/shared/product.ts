export const PRODUCT_NAME = 'Bleep';
export const PRODUCT_VERSION = '2.1.0';
/** Operators paste this address into Discord's developer portal, so it never changes. */
export const PRIVACY_PATH = '/privacy';

export const LIMITS = {
  /** Blocked words in all of a server's lists together, and again allowed words. */
  words: 10_000,
  wordLength: 100,
  patterns: 100,
  patternLength: 500,
  /** Beside the main list. */
  lists: 20,
  listNameLength: 80,
  /** Ids in each part of a list's scope. */
  scope: 500,
  /** How many of the entries that hit ordinary chat a preview names. */
  previews: 50,
  /** Bypass roles, and again exempt channels and exempt apps. */
  bypasses: 1_000,
  /** Channels with a level of their own, and again roles. */
  levels: 1_000,
  /** Holds two full word lists of the longest entries in any encoding. */
  fileBytes: 10 * 1024 * 1024,
  messageLength: 4_000,
  feedbackLength: 4_000,
  searchLength: 100,
  /** Of a blocked word as it was spelled, in the log. */
  spellingLength: 40,
  logsPageSize: 25,
  logsPageSizeMax: 1_000,
} as const;

export const REPOST = {
  /** A censored message keeps the attachments that fit this together, and arrive in time. */
  attachmentBytes: 8 * 1024 * 1024,
  attachmentSeconds: 2,
  /** In one channel. */
  perMinute: 30,
  /** Later, it would stand in the middle of another conversation. */
  seconds: 8,
} as const;

/** Discord bars a bot that opens many conversations quickly. */
export const DIRECT_MESSAGES = {
  /** One about a punishment does not count here. */
  member: { count: 5, seconds: 60 },
  server: { count: 20, seconds: 20 },
  /** A server may have as many of these as are left, so one alone gets half. */
  installation: { count: 100, seconds: 600 },
} as const;

/** So much of each attached text file is read, if it arrives in time. */
export const TEXT_FILE = {
  bytes: 100_000,
  seconds: 5,
  /** Of the files that are posted in one minute. */
  bytesPerMinute: { member: 1_000_000, server: 5_000_000 },
  /** What a shorter file counts as. */
  leastBytes: 10_000,
  /** How long a file may wait for its turn. */
  waitSeconds: 60,
} as const;

/** How much work may wait at once, for each member and each server. */
export const WAITING = {
  /** Messages, edits, reactions, titles and names that have yet to be judged. */
  texts: { member: 500, server: 5_000 },
  /** What may offend among the messages of a downtime. */
  backlog: { member: 5_000, server: 20_000 },
  /** Censored messages whose attachments are held for the repost. */
  reposts: { member: 3, server: 10 },
  /** Commands and buttons. */
  interactions: { member: 25, server: 250 },
} as const;

/** How often someone who does not moderate may use /testswear. */
export const MEMBER_TESTS = { count: 10, minutes: 10 } as const;

/** A word may be split over an author's last messages: so many, each this short and this recent. */
export const SPLIT = { messages: 8, characters: 24, seconds: 20 } as const;

export const REVIEW = {
  /** A doubtful match counts at once for so long after a certain one by the same member. */
  afterCertainMinutes: 10,
  /** A removed message is held in memory for so long, to be compared with its author's next ones. */
  retryMinutes: 2,
  /** A doubtful match, a retry or a report waits for so long. Appeals and erasures wait as long as the log. */
  lapseDays: 7,
  /** How many doubtful matches may wait at once, and again retries. */
  waiting: { member: 25, server: 250 },
  reportsPerHour: 10,
  /** So many of their violations are shown to a member. A row of buttons has five. */
  ownViolations: 5,
} as const;

export const RETENTION = {
  violationDays: 90,
  historyDays: 90,
  analyticsDays: 365,
  feedbackDays: 365,
  backupDays: 30,
  errorDays: 7,
  /** What the dashboard says was read after downtime, and what went unread. */
  catchUpDays: 7,
  /** That a member was exempt when they were last seen. */
  exemptDays: 90,
  /** An app or webhook stays on the list to pick from for so long after it last posted. */
  appDays: 90,
  /** A dashboard sign-in, and with the last one the person's name, server list and tokens. */
  sessionDays: 30,
  /** The promise: a server's data is gone this long after the bot's removal. */
  removalHours: 24,
  /** When deletion falls due. The wait lets an accidental removal be undone by a new invite. */
  removalGraceHours: 12,
  removalExportDays: 7,
  /** How many automatic backups of the embedded database are kept. One is taken each day. */
  databaseBackups: 7,
  /** A damaged database that a restore replaced, and the backups of a database that was lost. */
  setAsideDays: 30,
} as const;

export const RULES_CACHE_MINUTES = 5;

/** Messages posted within this long of a punishment are one burst, and are punished once. */
export const BURST_SECONDS = 10;
