import { LIST_LABELS, REPORT_COMMAND, VERDICT_LABELS } from '@bleep/core';
import { formatsOf } from './formats';

const { number, plural, duration } = formatsOf('en');

const YOUR = {
  message: 'your message',
  thread_title: 'your thread title',
  reaction: 'your reaction',
  nickname: 'your nickname',
};

/** What of a member's was filtered. */
export type Subject = keyof typeof YOUR;

/** An argument that is text is ready for Discord's Markdown. A notice's first sentence follows a mention and a comma. */
export const en = {
  andMore: (shown: string, count: number) => `${shown} and ${number(count)} more`,
  strikes: (count: number) => plural(count, { one: '# strike', other: '# strikes' }),
  notice: {
    censored: (subject: Subject) => `${YOUR[subject]} was censored by the word filter`,
    removed: (subject: Subject) => `${YOUR[subject]} was removed by the word filter`,
    changed: (subject: Subject) => `${YOUR[subject]} was changed by the word filter`,
    broke: (subject: Subject) => `${YOUR[subject]} broke the word filter`,
    confirmed: (subject: Subject) => `a moderator confirmed that ${YOUR[subject]} broke the word filter`,
    removedByModerator: (subject: Subject) => `${YOUR[subject]} was removed by a moderator`,
    objectedTo: (subject: Subject) => `${YOUR[subject]} was objected to by a moderator`,
    strike: (count: number) => `strike ${number(count)}`,
    mayBeMistake: 'This may be a mistake, so it earns no strike.',
    timeout: (minutes: number) => `You are timed out for ${duration(minutes)}.`,
    kick: 'You were kicked.',
    ban: 'You were banned.',
    many: (members: string) => `The word filter removed messages from ${members}.`,
    blocked: "This server's word filter blocked your message.",
  },
  direct: {
    broke: (subject: Subject, server: string, where: string) =>
      `${YOUR[subject].replace('your', 'Your')}${where} broke the word filter of ${server}.`,
    confirmed: (subject: Subject, server: string, where: string) =>
      `A moderator of ${server} found that ${YOUR[subject]}${where} broke its rules.`,
    inChannel: (channel: string) => `in ${channel}`,
    matched: (words: string) => `It matched ${words}.`,
    pattern: "one of the server's patterns",
    strike: (count: number) => `This is strike ${number(count)}.`,
    noStrike: 'It earns no strike.',
    timeout: (until: string) => `You are timed out until ${until}.`,
    kick: 'You are being removed from the server.',
    ban: 'You are being banned from the server.',
    mayAppeal: 'If the filter got it wrong, you can appeal to the moderators.',
    mayAppealConfirmed: 'If that is wrong, you can appeal to the moderators.',
    removed: (server: string) => `The word filter of ${server} removed your message.`,
    copy: 'What you wrote',
  },
  repost: {
    censoredBy: (product: string) => `Censored by ${product}`,
    leftOut: (count: number) =>
      plural(count, { one: '# attachment left out', other: '# attachments left out' }),
    inReplyTo: (link: string) => `In reply to ${link}`,
    author: 'A member',
  },
  standInNickname: 'Renamed member',
  appeal: {
    button: 'Appeal',
    gone: 'That violation is no longer in the log.',
    sentTitle: 'Appeal sent',
    sent: 'The moderators can see it now.',
    waitingTitle: 'Appeal waiting',
    waiting: 'You have already appealed this. The moderators can see it.',
    willBeTold: 'You will be told what they decide, and /warnings shows it too.',
    askAgain:
      'Discord delivers no new message to someone who is not in the server, so press Appeal again later to see what they decide.',
    pardonedTitle: 'Pardoned',
    pardoned: 'It no longer counts against you.',
    mayReturn: 'You can come back with a new invite.',
    stillBanned: 'You are still banned.',
    declinedTitle: 'Appeal declined',
    declined: 'The decision stands.',
    wasGranted: (server: string, when: string) =>
      `Your appeal in ${server}, about the violation of ${when}, was granted. It no longer counts against you.`,
    wasDeclined: (server: string, when: string) =>
      `Your appeal in ${server}, about the violation of ${when}, was declined. The decision stands.`,
    wasReopened: (server: string, when: string) =>
      `Your appeal in ${server}, about the violation of ${when}, is open again: a moderator took back the pardon.`,
  },
  warnings: {
    description: 'See your strikes, and appeal',
    title: 'Strikes',
    has: (member: string, strikes: string) => `${member} has **${strikes}**.`,
    rule: "This server's rule:",
    fromStrike: (count: number, punishment: string) => `From strike ${number(count)}, ${punishment}.`,
    timeout: (minutes: number) => `a timeout of ${duration(minutes)}`,
    kick: 'a kick',
    ban: 'a ban',
    slurBans: 'A slur earns a ban.',
    noOtherPunishment: 'Other strikes are counted, but earn no punishment.',
    noPunishment: 'Strikes are counted, but nobody is punished for them.',
    expireNever: 'Strikes expire: never.',
    expireMonthly: 'Strikes expire: at the start of each month (UTC).',
    expireAfter: (minutes: number) => `Strikes expire: after ${duration(minutes)}.`,
    latest: 'Your latest violations',
    removedByModerator: 'removed by a moderator',
    noStrike: 'no strike',
    open: 'appeal waiting',
    declined: 'appeal declined',
    granted: 'pardoned',
  },
  erasure: {
    button: 'Ask to delete my data',
    sentTitle: 'Request sent',
    waitingTitle: 'Request waiting',
    sent: "The server's admins decide. You will be told by direct message, and /warnings shows how it stands.",
    tooSoon: 'Your last request was turned down. You can ask again a day after that.',
    waiting: 'Your request to delete your data is waiting.',
    turnedDown: (when: string) => `Your request to delete your data was turned down ${when}.`,
    wasErased: (server: string) =>
      `As you asked, the word filter of ${server} has deleted what it held about you.`,
    wasKept: (server: string, days: number) =>
      `The admins of ${server} turned down your request to delete your data from its word filter. Its log entries still expire after ${days} days.`,
  },
  report: {
    command: REPORT_COMMAND as string,
    sentTitle: 'Reported',
    sent: 'The moderators will look at it. Nobody is told who reported it.',
    repeatedTitle: 'Already reported',
    repeated: 'You have already reported it. The moderators can see it.',
    decided: 'The moderators have already looked at that message.',
    own: 'You cannot report your own message.',
    notReportable: 'That message was posted by Discord or by the filter, so it cannot be reported.',
    tooMany: (count: number) => `You can report ${number(count)} messages in an hour. Try again later.`,
  },
  test: {
    allowed: VERDICT_LABELS.allowed,
    kept: VERDICT_LABELS.kept,
    censored: VERDICT_LABELS.censored,
    blocked: VERDICT_LABELS.blocked,
    tooMany: (count: number, minutes: number) =>
      `You can test ${number(count)} messages in ${duration(minutes)}. Try again later.`,
  },
  words: {
    title: LIST_LABELS.custom_words as string,
    none: 'This server has no words of its own. Add some with /addword.',
    builtInOn: 'The built-in list is on as well.',
    builtInOff: 'The built-in list is off.',
    otherLists: (names: string) => `Other lists, for the \`list\` option: ${names}`,
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    first: 'First',
    previous: 'Previous',
    next: 'Next',
    last: 'Last',
    mild: 'mild',
    strong: 'strong',
    severe: 'severe',
  },
  feedback: {
    title: 'Send feedback',
    subject: 'Subject',
    label: 'Feedback',
    stored: 'It is stored with your name, for whoever runs this bot.',
    thanks: 'Thank you',
    saved: 'Your feedback is saved for whoever runs this bot.',
    tooMany: (count: number) => `You can send feedback ${number(count)} times an hour. Try again later.`,
  },
  errors: {
    /** Others leave out `needs`, which is English. */
    forbidden: (needs: string) => `You need ${needs} to do that.`,
    outage: 'The database is unreachable. Try again in a moment.',
    fault: 'Something went wrong on our side. It has been logged.',
    busy: 'Too many commands are waiting. Try again in a moment.',
    tooSlow: 'That took too long. Please try again.',
  },
};

export type Translation = typeof en;
