import { LIMITS, PRODUCT_NAME, RETENTION, REVIEW, SETTING_LABELS, SPLIT } from '@bleep/core/shared';
import { Check, X } from 'lucide-react';
import { A, FRAME, Section, Subsection, Term, Terms, Topic } from '../parts';

const STORAGE = [
  {
    title: 'Stored',
    icon: <Check className="mt-1 size-4 shrink-0 text-good" />,
    items: [
      'Your server’s name, settings, word lists and bypasses, and who changed them',
      'For a violation: the member’s ID, name and avatar, the channel, the message’s ID, the time, the listed words and what was done',
      `Each blocked word as it was spelled, such as “sh1t”, up to ${LIMITS.spellingLength} characters`,
      'Strikes, appeals and pardons, and who decided or adjusted them',
      'For a report or a second try: the author’s ID, name and avatar, the channel, the message’s ID, and who decided. For a second try also the listed word, and the position of what replaced it',
      'A keyed hash of the ID of each member who reports, to count and limit reports',
      'A request to be erased, with the member’s ID, name and avatar',
      'The ID of each app and webhook that posts, with its channel and a name that it used',
      'The IDs of members whom the filter spares by their roles, and when they were last seen',
      'Who posted more than the bot could read, where, and how much',
      'Counts of messages, members and violations',
      'For a dashboard sign-in: your Discord ID, name and avatar, your servers that you manage or that have the bot, and an encrypted token',
      'Feedback that you send, with your name',
    ],
  },
  {
    title: 'Never stored',
    icon: <X className="mt-1 size-4 shrink-0 text-bad" />,
    items: [
      'Any other text of a message, clean or not',
      'What a pattern or a wildcard matched',
      'The text of a report or a second try, which is read from Discord when a moderator opens it',
      'Attachments, images or voice',
      'Who wrote a clean message, unless it is in Review',
      'Text that you test',
      'Your email address or password',
    ],
  },
];

function Contact({ contact }: { contact: string | undefined }) {
  if (!contact)
    return (
      <>
        use <code>/feedback</code> in any server that has the bot
      </>
    );
  return (
    <>
      write to{' '}
      <A href={/^https?:/i.test(contact) ? contact : `mailto:${contact}`}>
        <span className="wrap-anywhere">{contact}</span>
      </A>
    </>
  );
}

export function Privacy({ source, contact }: { source: string | undefined; contact: string | undefined }) {
  return (
    <Section id="security-privacy">
      <Subsection id="data-storage">
        <p>
          This is the privacy policy of this installation. To ask what it holds about you, or to{' '}
          <A href="#erasure">have it deleted</A>, <Contact contact={contact} />. That reaches whoever runs it.
        </p>
        <p>
          A message is judged in memory and then dropped. A very short one is held for {SPLIT.seconds}{' '}
          seconds, in case it is part of a word. One that was removed for a slur or one of the server’s own
          words is held for {REVIEW.retryMinutes} minutes, to be compared with its author’s next. Single words
          may linger in a cache in memory. Of its text, only a blocked word reaches the database, and nothing
          reaches a log file.
        </p>
        <p>
          Three settings, all off by default, hand text back to Discord: <A href="#censoring">censoring</A>{' '}
          reposts the message with its words masked, <b>{SETTING_LABELS.return_text}</b> sends members their
          removed message, and <b>{SETTING_LABELS.log_excerpt}</b> posts the words around the match there.{' '}
          {PRODUCT_NAME} stores none of it. Each is an ordinary Discord message, and stays until someone
          deletes it in Discord.
        </p>
        <div className="grid gap-3 sm:grid-cols-2">
          {STORAGE.map(({ title, icon, items }) => (
            <div key={title} className={`${FRAME} p-4`}>
              <h4 className="font-bold">{title}</h4>
              <ul className="mt-3 grid gap-2 text-sm leading-6">
                {items.map((item) => (
                  <li key={item} className="flex gap-2.5">
                    {icon}
                    {item}
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      </Subsection>

      <Subsection id="data-retention">
        <Terms>
          <Term name="Violation logs and strike adjustments">{RETENTION.violationDays} days</Term>
          <Term name="Reports and second tries">
            {REVIEW.lapseDays} days. One that is confirmed becomes a violation
          </Term>
          <Term name="Requests to be erased">{RETENTION.violationDays} days, or until they are granted</Term>
          <Term name="Change history">{RETENTION.historyDays} days</Term>
          <Term name="Analytics">{RETENTION.analyticsDays} days. They are counts, and name nobody</Term>
          <Term name="Strikes">
            Until they <A href="#strike-expiry">expire</A>, or are reset or pardoned
          </Term>
          <Term name="Apps and webhooks">{RETENTION.appDays} days after they last post</Term>
          <Term name="Configuration backups">{RETENTION.backupDays} days</Term>
          <Term name="Feedback">{RETENTION.feedbackDays} days</Term>
          <Term name="Dashboard sign-ins">{RETENTION.sessionDays} days, or until you log out</Term>
          <Term name="Exempt members">{RETENTION.exemptDays} days after they were last seen</Term>
          <Term name="Reports of catch-ups and unread texts">{RETENTION.catchUpDays} days</Term>
          <Term name="Error logs">{RETENTION.errorDays} days</Term>
        </Terms>
        <p>
          {PRODUCT_NAME} may also keep its last {RETENTION.databaseBackups} daily backups, in which expired
          data lasts that much longer. When a member or a server is erased, those backups are replaced by one
          without them.
        </p>
        <p>
          Entries and exports that the bot has posted in your channels are Discord messages. They stay until
          you delete them.
        </p>
        <Topic id="erasure" />
        <p>
          To have your data deleted, type <code>/warnings</code> in the server and press{' '}
          <b>Ask to delete my data</b>. Its admins decide in <A href="#review">Review</A>, and you are told
          the outcome. If they refuse, or you have left the server, <Contact contact={contact} />.
        </p>
        <p>
          An admin can also erase a member from their page, or by user ID under Settings → Backups & data.
          Their log entries, strikes, reports and feedback in your server go at once, and their name is taken
          off their decisions and the change history. It cannot be undone. For {RETENTION.violationDays} days
          a keyed hash of their ID is kept, so that a violation which was still waiting to be stored does not
          bring them back.
        </p>
      </Subsection>

      <Subsection id="security-measures">
        <ul>
          <li>
            <b>Sign-in</b> goes through Discord, and shares only your profile and your list of servers.
            Logging out ends the session on the server.
          </li>
          <li>
            <b>Access</b> to a server is checked on every request. If you lose Manage Server or your moderator
            role, you lose its dashboard within a minute.
          </li>
          <li>
            <b>Encryption:</b> sign-in tokens and configuration backups are encrypted with AES-256-GCM.{' '}
            {PRODUCT_NAME} does not encrypt its other data.
          </li>
          <li>
            <b>No tracking.</b> This page and the home page contact no third party. The dashboard loads
            avatars and server icons from Discord.
          </li>
          <li>
            <b>Infrastructure:</b> anyone can host{' '}
            {source ? <A href={source}>{PRODUCT_NAME}</A> : PRODUCT_NAME}. Your data is in the PostgreSQL
            database of whoever runs this installation. They can read it, and any copies that they make are
            outside the periods above.
          </li>
        </ul>
      </Subsection>

      <Subsection id="bot-removal">
        <p>
          Kick the bot, or remove it in Server Settings → Integrations. Your server’s data is deleted within{' '}
          {RETENTION.removalHours} hours. If it was an accident, invite it back within{' '}
          {RETENTION.removalGraceHours} hours and nothing is lost. If the bot is offline when you remove it,
          the time runs from its return.
        </p>
        <p>
          Only an encrypted export of your configuration is kept, for {RETENTION.removalExportDays} days.
          Download it from the server’s card in the dashboard, and load it later with{' '}
          <code>/importconfig</code>.
        </p>
      </Subsection>
    </Section>
  );
}
