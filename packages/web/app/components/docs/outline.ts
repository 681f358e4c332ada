/**
 * Every heading of the docs, by anchor. Anchors are public: the bot and other sites link to them.
 * The sidebar lists sections and subsections; topics sit inside those and are found by search.
 */
export const SECTIONS = {
  'getting-started': {
    title: 'Getting Started',
    description: 'Add the bot, grant its permissions and make the first settings.',
    subsections: {
      introduction: 'Introduction',
      installation: 'Installation',
      permissions: 'Required Permissions',
      'first-setup': 'First Setup',
    },
  },
  'how-it-works': {
    title: 'How Detection Works',
    description: 'What is read, how disguised swearing is caught, and how innocent words are spared.',
    subsections: {
      'detection-engine': 'Detection Engine',
      'detection-steps': 'Detection Steps',
      'safe-words': 'Safe Words',
      performance: 'Performance',
    },
  },
  'moderation-system': {
    title: 'Moderation & Escalation',
    description: 'Deleting and censoring, strikes and punishments, and how to undo a wrong call.',
    subsections: {
      'action-types': 'Action Types',
      'escalation-system': 'Escalation System',
      review: 'Review',
      thresholds: 'Thresholds',
      logging: 'Logging',
      downtime: 'After Downtime',
    },
  },
  commands: {
    title: 'Bot Commands',
    description: 'Every slash command, with its options and who may run it.',
    subsections: {
      'admin-commands': 'Admin Commands',
      'word-management': 'Word Management',
      'bypass-commands': 'Bypass Commands',
      'monitoring-commands': 'Monitoring Commands',
    },
  },
  dashboard: {
    title: 'Dashboard',
    description: 'Live statistics, violation logs, settings and exports in your browser.',
    subsections: {
      'dashboard-overview': 'Dashboard Overview',
      'viewing-logs': 'Viewing Logs',
      analytics: 'Analytics',
      'csv-export': 'CSV Export',
    },
  },
  'bypass-system': {
    title: 'Bypass System',
    description: 'Who is immune, and how to exempt roles and channels or give them their own level.',
    subsections: {
      'role-bypasses': 'Role Bypasses',
      'channel-exemptions': 'Channel Exemptions',
      'best-practices': 'Best Practices',
    },
  },
  'security-privacy': {
    title: 'Security & Privacy',
    description: 'What is stored, what never is, for how long, and how it is protected.',
    subsections: {
      'data-storage': 'Data Storage',
      'data-retention': 'Data Retention',
      'security-measures': 'Security Measures',
      'bot-removal': 'Bot Removal',
    },
  },
  troubleshooting: {
    title: 'Troubleshooting',
    description: 'Frequently asked questions (FAQ), common faults and where to get help.',
    subsections: {
      'common-issues': 'Common Issues',
      'permission-problems': 'Permission Problems',
      'dashboard-issues': 'Dashboard Issues',
      'getting-help': 'Getting Help',
    },
  },
} as const;

export type SectionId = keyof typeof SECTIONS;
export type SubsectionId = { [Id in SectionId]: keyof (typeof SECTIONS)[Id]['subsections'] }[SectionId];

export const SECTION_IDS = Object.keys(SECTIONS) as SectionId[];

export const SUBSECTION_TITLES: Record<SubsectionId, string> = Object.assign(
  {},
  ...Object.values(SECTIONS).map(({ subsections }) => subsections),
);

/** `also` holds words that someone might search by, and that the text may lack. */
export const TOPICS = {
  limits: {
    title: 'What a word filter cannot do',
    also: 'limitations context images language english',
  },
  presets: {
    title: 'Presets',
    also: 'family community adults watch only policy',
  },
  'what-is-read': {
    title: 'What is read',
    also: 'edits nicknames polls forwards stickers emoji threads attachments',
  },
  'ways-round': {
    title: 'Ways round the filter',
    also: 'evasion split reactions text files pluralkit tupperbox proxy user apps',
  },
  'check-a-message': {
    title: 'Checking a message',
    also: 'right-click context menu check with bleep',
  },
  strictness: {
    title: 'Strictness and categories',
    also: 'severity slurs mild built-in list',
  },
  languages: {
    title: 'Languages',
    also: 'locale translation español português français deutsch русский italiano polski türkçe',
  },
  'custom-words': {
    title: 'Your own words',
    also: 'custom blacklist blocklist wildcards phrases preview repair',
  },
  'named-lists': {
    title: 'Lists with their own scope',
    also: 'named spoilers links channels roles copy export',
  },
  replay: { title: 'Try it on your chat', also: 'replay history test dry run' },
  'importing-lists': {
    title: 'Importing lists and AutoMod rules',
    also: 'upload file txt csv json undo',
  },
  patterns: {
    title: 'Patterns',
    also: 'regex regular expressions re2',
  },
  'allow-list': {
    title: 'The allow list',
    also: 'whitelist allowlist false positives',
  },
  method: { title: 'How we measure', also: 'accuracy benchmarks method speed' },
  responses: {
    title: 'A response for each severity',
    also: 'keep delete strikes policy',
  },
  'ban-for-a-slur': { title: 'Ban for a slur', also: 'racism zero tolerance' },
  censoring: { title: 'Censoring', also: 'censor repost mask webhook' },
  ladder: { title: 'The ladder', also: 'ban bans steps punishments' },
  'text-handed-back': {
    title: 'Text handed back',
    also: 'return removed message copy excerpt',
  },
  'log-only': { title: 'Log-only mode', also: 'trial dry run' },
  automod: { title: 'Block before posting', also: 'automod' },
  notices: { title: 'What the member sees', also: 'notices dm direct message' },
  'members-language': { title: 'Your members’ language', also: 'translation locale note rules link' },
  pardons: { title: 'Pardons and appeals', also: 'undo mistake' },
  'strike-expiry': { title: 'Strike expiry', also: 'warnings reset monthly' },
  moderators: { title: 'Moderator roles', also: 'mods staff helpers access' },
  'member-page': { title: 'A member’s page', also: 'warnings user profile' },
  'doubtful-matches': { title: 'Doubtful matches', also: 'typo guess confidence mistake' },
  reports: { title: 'Reports and second tries', also: 'report to moderators retry evasion' },
  'appeal-queue': { title: 'Working through the queue', also: 'appeals reject deny keyboard shortcuts' },
  history: { title: 'Change history', also: 'audit who changed sync' },
  backups: { title: 'Configuration backups', also: 'restore import export copy' },
  'scheduled-exports': {
    title: 'Scheduled exports',
    also: 'pro daily weekly monthly csv json',
  },
  levels: {
    title: 'Levels for channels and roles',
    also: 'stricter looser nsfw children category',
  },
  'exempt-apps': { title: 'Exempt apps and webhooks', also: 'bridge feed bots' },
  erasure: {
    title: 'Erasing a member’s data',
    also: 'erase erasure delete gdpr forget',
  },
  'system-status': { title: 'System status', also: 'uptime offline health' },
} satisfies Record<string, { title: string; also: string }>;

export const QUESTIONS = {
  'faq-not-deleted': 'Why was a swear word not deleted?',
  'faq-wrongly-deleted': 'An innocent message was deleted. What now?',
  'faq-no-timeout': 'Why is nobody timed out or kicked?',
  'faq-no-commands': 'Why can’t I see or run the commands?',
  'faq-no-logs': 'Why is the log channel empty?',
  'faq-languages': 'Does it work in other languages?',
};
