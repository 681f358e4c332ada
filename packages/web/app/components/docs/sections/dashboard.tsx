import { LIMITS, RETENTION, SETTING_LABELS } from '@bleep/core/shared';
import { Badge } from '../../ui/badge';
import { A, Section, Subsection, Term, Terms, Topic } from '../parts';

export function Dashboard() {
  return (
    <Section id="dashboard">
      <Subsection id="dashboard-overview">
        <p>
          Sign in with Discord and pick a server that you own, or where you have Administrator or Manage
          Server. The address names the server and the tab, so you can send it to a colleague.
        </p>
        <Terms>
          <Term name="Overview">
            Live statistics, recent violations, anything that went unread, and a warning if the bot lacks a
            permission.
          </Term>
          <Term name="Words">
            Your blocked words, allow list and patterns, with search, import and preview.
          </Term>
          <Term name="Logs">Every violation, with search, pardons and exports.</Term>
          <Term name="Review">
            Appeals, reports and all else that <A href="#review">waits for a decision</A>.
          </Term>
          <Term name="Channels">Each channel’s level, and which are exempt.</Term>
          <Term name="Roles">Each role’s level, and which bypass the filter.</Term>
          <Term name="Settings">
            Your whole policy in sentences, its settings, and a way to test the filter. Less common choices
            are under <b>More options</b>.
          </Term>
        </Terms>
        <p>
          Chat commands and the dashboard share one configuration. A change made in chat shows in an open
          dashboard, and one saved in the dashboard holds for the very next message.
        </p>
        <p>
          When two admins edit the settings at once, both changes stand. If they change the same thing, the
          second is shown the first one’s value, and chooses.
        </p>
        <p>
          In a long list, Tab goes in and out, and the arrow keys move within. Ctrl+Z presses the Undo of the
          newest message.
        </p>
        <Topic id="moderators" />
        <p>
          Tick a role under Settings → <b>{SETTING_LABELS.moderator_roles}</b>, and its members can open
          Overview, Logs and Review without Manage Server. They can pardon, adjust strikes, decide items and
          export the log. They cannot change a setting or a list, or erase anything. The role does not make
          them immune to the filter.
        </p>
        <p>Unless you are the owner or an Administrator, these hold in chat and on the dashboard:</p>
        <ul>
          <li>You cannot decide your own case.</li>
          <li>You can give strikes only to a member whose highest role is below yours.</li>
          <li>
            An entry from a channel that you cannot view, or that has been deleted, shows neither its name nor
            the words. For a private thread you need Manage Threads.
          </li>
        </ul>
        <Topic id="history" />
        <p>
          Settings → History lists each change to settings, words and bypasses for {RETENTION.historyDays}{' '}
          days: who made it, when, and whether from chat or the web.
        </p>
        <Topic id="backups" />
        <p>
          <code>/exportconfig</code> gives you the settings, words and bypasses as a JSON file.{' '}
          <code>/importconfig</code> shows what a file would change, then applies all of it or none. If
          someone changes the configuration meanwhile, you are shown the changes again. You can take a file to
          another server: channels and roles that it lacks are left out and reported.
        </p>
        <p>
          A backup is taken before an import, a restore or the clearing of a word list. Each is kept for{' '}
          {RETENTION.backupDays} days. Restore one, or make your own, under Settings → Backups & data.
        </p>
      </Subsection>

      <Subsection id="viewing-logs">
        <p>
          The Logs tab shows violations newest first, {LIMITS.logsPageSize} to a page. Rows hold still while
          you work: new ones wait behind a button that counts them.
        </p>
        <p>
          Search by part of a member’s username, or by their ID. Filter by word or spelling, severity, dates,
          channel, action taken, hour of the day or review. Both cover the whole log, which goes back{' '}
          {RETENTION.violationDays} days. Nicknames are not stored, so they cannot be searched. An address
          with dates or an hour names its time zone, so a colleague sees the same rows.
        </p>
        <Topic id="member-page" />
        <p>
          Choose a name in the log to see that member’s strikes, when each lapses, what the next one earns,
          and their history. You can add or remove a strike, reset them all, or lift a timeout that a
          violation earned. An added strike punishes nobody by itself, but counts at their next violation. The
          page lists who made each adjustment.
        </p>
      </Subsection>

      <Subsection id="analytics">
        <p>
          The Overview charts violations and the top blocked words over 24 hours, 7 days, 30 days or a year.
          Hours and days follow your own time zone, and a range includes the current hour or day.
        </p>
        <Terms>
          <Term name="Total Violations">
            All of the last {RETENTION.analyticsDays} days, whichever range you choose.
          </Term>
          <Term name="Today's Violations">Since your midnight.</Term>
          <Term name="Active Users">
            Members with a violation in the range, as far back as the log’s {RETENTION.violationDays} days.
          </Term>
          <Term name="Response Time">
            How long detection took on average. Discord’s own delay is not in it.
          </Term>
          <Term name="Severity and Outcome">
            How many violations were mild, strong and severe, and the gravest thing done about each.
          </Term>
          <Term name="Pardon rate">
            The share of violations that were pardoned. A word that is pardoned often belongs on the{' '}
            <A href="#allow-list">allow list</A>.
          </Term>
        </Terms>
      </Subsection>

      <Subsection id="csv-export">
        <p>
          Export from the Logs tab. The file holds every row that passes your filters, not only the page that
          you see.
        </p>
        <Terms>
          <Term name="CSV">Timestamp, username, user ID, channel, blocked words and action taken.</Term>
          <Term name="Detailed CSV">
            Adds the channel ID, the member’s strike count, severity, context and time of pardon. Context is
            where the word was found, such as an edit or a poll.
          </Term>
          <Term name="JSON">
            The detailed fields, the spellings, the strikes that each violation added, its appeal and who
            decided, for scripts.
          </Term>
        </Terms>
        <p>
          Timestamps are ISO 8601, in UTC. In a CSV file, IDs start with an apostrophe so that a spreadsheet
          does not round them, and no name can turn into a formula.
        </p>
        <Topic id="scheduled-exports" badge={<Badge tone="accent">Pro</Badge>} />
        <p>
          Set <b>{SETTING_LABELS.export_schedule}</b> to daily, weekly or monthly, and the bot posts that
          period’s log as a CSV file in a channel that you choose. Periods end at midnight UTC, and weeks
          start on Monday. Despite the label, it is free for every server.
        </p>
      </Subsection>
    </Section>
  );
}
