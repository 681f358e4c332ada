import type { Translation } from './en';
import { formatsOf } from './formats';

const { number, plural, duration } = formatsOf('de');

/** As the object of a verb. */
const YOUR = {
  message: 'deine Nachricht',
  thread_title: 'deinen Thread-Titel',
  reaction: 'deine Reaktion',
  nickname: 'deinen Nicknamen',
};

export const de: Translation = {
  andMore: (shown, count) => `${shown} und ${number(count)} weitere`,
  strikes: (count) => plural(count, { one: '# Verwarnung', other: '# Verwarnungen' }),
  notice: {
    censored: (subject) => `der Wortfilter hat ${YOUR[subject]} zensiert`,
    removed: (subject) => `der Wortfilter hat ${YOUR[subject]} entfernt`,
    changed: (subject) => `der Wortfilter hat ${YOUR[subject]} geändert`,
    broke: (subject) => `der Wortfilter hat ${YOUR[subject]} beanstandet`,
    confirmed: (subject) => `ein Moderator hat ${YOUR[subject]} als Verstoß gegen den Wortfilter bestätigt`,
    removedByModerator: (subject) => `ein Moderator hat ${YOUR[subject]} entfernt`,
    objectedTo: (subject) => `ein Moderator hat ${YOUR[subject]} beanstandet`,
    strike: (count) => `Verwarnung ${number(count)}`,
    mayBeMistake: 'Das kann ein Irrtum sein, daher gibt es keine Verwarnung.',
    timeout: (minutes) => `Du hast ein Timeout für ${duration(minutes)}.`,
    kick: 'Du wurdest gekickt.',
    ban: 'Du wurdest gebannt.',
    many: (members) => `Der Wortfilter hat Nachrichten entfernt: ${members}.`,
    blocked: 'Der Wortfilter dieses Servers hat deine Nachricht blockiert.',
  },
  direct: {
    broke: (subject, server, where) =>
      `Der Wortfilter von ${server} hat ${YOUR[subject]}${where} beanstandet.`,
    confirmed: (subject, server, where) =>
      `Ein Moderator von ${server} hat ${YOUR[subject]}${where} als Regelverstoß gewertet.`,
    inChannel: (channel) => `in ${channel}`,
    matched: (words) => `Der Filter fand: ${words}.`,
    pattern: 'eines der Muster des Servers',
    strike: (count) => `Das ist Verwarnung ${number(count)}.`,
    noStrike: 'Dafür gibt es keine Verwarnung.',
    timeout: (until) => `Du hast ein Timeout bis ${until}.`,
    kick: 'Du wirst vom Server entfernt.',
    ban: 'Du wirst vom Server gebannt.',
    mayAppeal: 'Wenn sich der Filter geirrt hat, kannst du bei den Moderatoren Einspruch einlegen.',
    mayAppealConfirmed: 'Wenn das nicht stimmt, kannst du bei den Moderatoren Einspruch einlegen.',
    removed: (server) => `Der Wortfilter von ${server} hat deine Nachricht entfernt.`,
    copy: 'Was du geschrieben hast',
  },
  repost: {
    censoredBy: (product) => `Zensiert von ${product}`,
    leftOut: (count) => plural(count, { one: '# Anhang weggelassen', other: '# Anhänge weggelassen' }),
    inReplyTo: (link) => `Antwort auf ${link}`,
    author: 'Ein Mitglied',
  },
  standInNickname: 'Umbenanntes Mitglied',
  appeal: {
    button: 'Einspruch',
    gone: 'Dieser Verstoß steht nicht mehr im Protokoll.',
    sentTitle: 'Einspruch gesendet',
    sent: 'Die Moderatoren können ihn jetzt sehen.',
    waitingTitle: 'Einspruch offen',
    waiting: 'Du hast bereits Einspruch eingelegt. Die Moderatoren können ihn sehen.',
    willBeTold: 'Du erfährst ihre Entscheidung, und /warnings zeigt sie auch.',
    askAgain:
      'Discord stellt niemandem außerhalb des Servers neue Nachrichten zu. Drücke später noch einmal auf Einspruch, um die Entscheidung zu sehen.',
    pardonedTitle: 'Verstoß aufgehoben',
    pardoned: 'Er zählt nicht mehr gegen dich.',
    mayReturn: 'Du kannst mit einer neuen Einladung zurückkommen.',
    stillBanned: 'Du bist weiterhin gebannt.',
    declinedTitle: 'Einspruch abgelehnt',
    declined: 'Die Entscheidung bleibt bestehen.',
    wasGranted: (server, when) =>
      `Deinem Einspruch auf ${server} zum Verstoß vom ${when} wurde stattgegeben. Er zählt nicht mehr gegen dich.`,
    wasDeclined: (server, when) =>
      `Dein Einspruch auf ${server} zum Verstoß vom ${when} wurde abgelehnt. Die Entscheidung bleibt bestehen.`,
    wasReopened: (server, when) =>
      `Dein Einspruch auf ${server} zum Verstoß vom ${when} ist wieder offen: Ein Moderator hat die Aufhebung zurückgenommen.`,
  },
  warnings: {
    description: 'Deine Verwarnungen ansehen und Einspruch einlegen',
    title: 'Verwarnungen',
    has: (member, strikes) => `${member} hat **${strikes}**.`,
    rule: 'Regel dieses Servers:',
    fromStrike: (count, punishment) => `Ab Verwarnung ${number(count)}: ${punishment}.`,
    timeout: (minutes) => `Timeout für ${duration(minutes)}`,
    kick: 'Kick',
    ban: 'Bann',
    slurBans: 'Eine diskriminierende Beleidigung führt zum Bann.',
    noOtherPunishment: 'Andere Verwarnungen werden gezählt, aber nicht bestraft.',
    noPunishment: 'Verwarnungen werden gezählt, aber nicht bestraft.',
    expireNever: 'Verwarnungen verfallen nicht.',
    expireMonthly: 'Verwarnungen verfallen zu Beginn jedes Monats (UTC).',
    expireAfter: (minutes) => `Verwarnungen gelten ${duration(minutes)} lang.`,
    latest: 'Deine letzten Verstöße',
    removedByModerator: 'von einem Moderator entfernt',
    noStrike: 'keine Verwarnung',
    open: 'Einspruch offen',
    declined: 'Einspruch abgelehnt',
    granted: 'aufgehoben',
  },
  erasure: {
    button: 'Löschung meiner Daten beantragen',
    sentTitle: 'Antrag gesendet',
    waitingTitle: 'Antrag offen',
    sent: 'Die Admins des Servers entscheiden. Du bekommst eine Direktnachricht, und /warnings zeigt den Stand.',
    tooSoon: 'Dein letzter Antrag wurde abgelehnt. Einen Tag danach kannst du einen neuen stellen.',
    waiting: 'Dein Antrag auf Löschung deiner Daten ist offen.',
    turnedDown: (when) => `Dein Antrag auf Löschung deiner Daten wurde ${when} abgelehnt.`,
    wasErased: (server) =>
      `Wie gewünscht hat der Wortfilter von ${server} gelöscht, was er über dich gespeichert hatte.`,
    wasKept: (server, days) =>
      `Die Admins von ${server} haben deinen Antrag abgelehnt, deine Daten aus dem Wortfilter zu löschen. Seine Protokolleinträge verfallen trotzdem nach ${days} Tagen.`,
  },
  report: {
    command: 'Den Moderatoren melden',
    sentTitle: 'Gemeldet',
    sent: 'Die Moderatoren sehen es sich an. Niemand erfährt, wer es gemeldet hat.',
    repeatedTitle: 'Bereits gemeldet',
    repeated: 'Du hast die Nachricht bereits gemeldet. Die Moderatoren können sie sehen.',
    decided: 'Die Moderatoren haben sich diese Nachricht bereits angesehen.',
    own: 'Du kannst deine eigene Nachricht nicht melden.',
    notReportable: 'Diese Nachricht stammt von Discord oder vom Filter und kann nicht gemeldet werden.',
    tooMany: (count) =>
      `Du kannst ${number(count)} Nachrichten pro Stunde melden. Versuche es später noch einmal.`,
  },
  test: {
    allowed: '✅ Die Nachricht wäre ERLAUBT',
    kept: '⚠️ Die Nachricht würde BEHALTEN und protokolliert',
    censored: '❌ Die Nachricht würde ZENSIERT',
    blocked: '❌ Die Nachricht würde BLOCKIERT',
    tooMany: (count, minutes) =>
      `Du kannst alle ${duration(minutes)} ${number(count)} Nachrichten testen. Versuche es später noch einmal.`,
  },
  words: {
    title: 'Gesperrte Wörter',
    none: 'Dieser Server hat keine eigenen Wörter.',
    builtInOn: 'Die eingebaute Liste ist ebenfalls aktiv.',
    builtInOff: 'Die eingebaute Liste ist ausgeschaltet.',
    otherLists: (names) => `Weitere Listen, für die Option \`list\`: ${names}`,
    page: (page, pages) => `Seite ${page} von ${pages}`,
    first: 'Erste',
    previous: 'Zurück',
    next: 'Weiter',
    last: 'Letzte',
    mild: 'leicht',
    strong: 'stark',
    severe: 'schwer',
  },
  feedback: {
    title: 'Feedback senden',
    subject: 'Betreff',
    label: 'Feedback',
    stored: 'Es wird mit deinem Namen für die Betreiber dieses Bots gespeichert.',
    thanks: 'Danke',
    saved: 'Dein Feedback ist für die Betreiber dieses Bots gespeichert.',
    tooMany: (count) =>
      `Du kannst ${number(count)}-mal pro Stunde Feedback senden. Versuche es später noch einmal.`,
  },
  errors: {
    forbidden: () => 'Dafür fehlt dir die Berechtigung.',
    outage: 'Die Datenbank ist nicht erreichbar. Versuche es gleich noch einmal.',
    fault: 'Bei uns ist etwas schiefgegangen. Der Fehler wurde protokolliert.',
    busy: 'Zu viele Befehle warten. Versuche es gleich noch einmal.',
    tooSlow: 'Das hat zu lange gedauert. Bitte versuche es noch einmal.',
  },
};
