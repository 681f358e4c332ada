import {
  ACTION_LABELS,
  ACTION_TYPE_LABELS,
  BURST_SECONDS,
  CATCH_UP,
  DEFAULT_SETTINGS,
  DIRECT_MESSAGES,
  formatCount,
  PERMISSIONS,
  PRODUCT_NAME,
  REVIEW,
  SETTING_LABELS,
  SETTINGS,
} from '@bleep/core/shared';
import { A, Section, Subsection, Table, Term, Terms, Topic } from '../parts';
import { Ladder, Responses, TextHandedBack } from './policy';
import { Review } from './review';

const {
  timeout_after_swears: timeoutAt,
  timeout_minutes: minutes,
  kick_after_swears: kickAt,
} = DEFAULT_SETTINGS;

const BOUNDS = Object.values(SETTINGS)
  .filter((setting) => setting.kind === 'integer')
  .map((setting) => [
    setting.label,
    String(setting.default),
    `${setting.min} to ${formatCount(setting.max)}`,
  ]);

function ActionTypes() {
  return (
    <Subsection id="action-types">
      <Terms>
        <Term name={ACTION_TYPE_LABELS.delete_only}>
          The default. Removes the message and counts a strike.
        </Term>
        <Term name={ACTION_TYPE_LABELS.delete_timeout}>
          Also times the member out, at the timeout threshold and at each strike after it.
        </Term>
        <Term name={ACTION_TYPE_LABELS.delete_timeout_kick}>
          Also kicks at the kick threshold. A kicked member can come back with an invite, and keeps their
          strikes.
        </Term>
      </Terms>
      <p>
        For your own steps, or a ban, use a <A href="#ladder">ladder</A>.
      </p>

      <Responses />

      <Topic id="log-only" />
      <p>
        Turn on <b>{SETTING_LABELS.log_only}</b> to try the filter on real chat. Violations are logged, but
        nothing is deleted, no strike is counted and no member is told. Turn it off when you agree with the
        log.
      </p>

      <Topic id="automod" />
      <p>
        Discord’s AutoMod stops a message before anyone sees it, but counts no strikes and is easy to dodge.
        With <b>{SETTING_LABELS.automod_sync}</b> on, {PRODUCT_NAME} keeps one AutoMod rule in step with your
        plain spellings, allow list, levels and exemptions. A block earns its strikes when {PRODUCT_NAME}{' '}
        agrees with it, and the bot still catches the disguises.
      </p>
      <ul>
        <li>
          It is off by default. It needs {PERMISSIONS.ManageGuild.label}, which you are asked for only when
          you choose it.
        </li>
        <li>
          The rule holds only what the bot would delete anyway. Words that you censor or keep, words that
          depend on context, as in “Moby Dick”, and channels and roles with a looser level are left to the
          bot.
        </li>
        <li>
          Discord limits a rule’s size. Your own words go in first, and the Settings tab says what did not
          fit.
        </li>
        <li>
          What you add to the rule in Discord stays, such as an alert channel. If you turn it off there, it
          stays off and the dashboard says so. A word of {PRODUCT_NAME}’s that you take out comes back: allow
          it instead.
        </li>
        <li>
          Your other AutoMod rules are never touched. This one is removed when you turn off the option or the
          filter, or go log-only. If you have added to it, it is only turned off.
        </li>
      </ul>
    </Subsection>
  );
}

function Escalation() {
  return (
    <Subsection id="escalation-system">
      <p>
        By default each offending message is one strike, however many words it holds, unless it is{' '}
        <A href="#doubtful-matches">doubtful</A>. Strikes belong to one member in one server, and survive
        restarts. With kicks on and the default thresholds:
      </p>
      <Terms>
        <Term name="From strike 1">The message is deleted.</Term>
        <Term name={`From strike ${timeoutAt}`}>The member is also timed out for {minutes} minutes.</Term>
        <Term name={`From strike ${kickAt}`}>The member is also kicked.</Term>
      </Terms>
      <p>
        A flood is punished once. Messages posted within {BURST_SECONDS} seconds of a punishment are deleted
        and counted, but earn another only if they reach a higher step.
      </p>

      <Ladder />

      <Topic id="notices" />
      <p>
        A short notice appears in the channel and then removes itself. It does not repeat the word or ping
        anyone. Turn it off with <b>{SETTING_LABELS.notify_in_channel}</b>. With{' '}
        <b>{SETTING_LABELS.notify_by_dm}</b> on, the member is also told privately which word matched, before
        any kick or ban, unless they have closed their direct messages. Discord blocks a bot that sends many,
        so a server gets at most {DIRECT_MESSAGES.installation.count / 2} in{' '}
        {DIRECT_MESSAGES.installation.seconds / 60} minutes. Anyone can check their own strikes with{' '}
        <code>/warnings</code>.
      </p>

      <Topic id="members-language" />
      <p>
        Members are spoken to in any language that <A href="#languages">has a list</A>. Notices and direct
        messages follow your server’s language in Discord. Replies to <code>/warnings</code>, an appeal or a
        report follow the member’s own. Only a Community server has a language in Discord, so in any other,
        choose one under <b>{SETTING_LABELS.member_language}</b>. That language is then used for everyone. The
        translations are model-written. The log channel, the dashboard and the commands that manage the bot
        stay in English.
      </p>
      <p>
        <b>{SETTING_LABELS.member_note}</b> adds a sentence of yours to each notice and to the direct message
        about a violation, such as a link to your rules. Addresses and channels in it can be clicked, and it
        pings nobody. Writing it needs Manage Server.
      </p>

      <TextHandedBack />

      <Topic id="pardons" />
      <p>
        Each entry in the log channel and on the Logs tab has a <b>Pardon</b> button. It takes that
        violation’s strikes back, lifts a timeout or ban that it caused and marks the entry. It cannot bring
        back the message or undo a kick. In chat, anyone with Manage Server, Manage Messages, Timeout Members,
        a <A href="#moderators">moderator role</A> or a bypass role can pardon. If the member is still timed
        out for another violation, you are told, and can lift that too. If Discord refuses to lift a timeout
        or ban, the entry says why, and has a button to try again.
      </p>
      <p>
        On the dashboard, <b>Undo</b> takes a pardon back. The strikes return, and nobody is punished again.
      </p>
      <p>
        <b>Pardon and allow</b> also puts the word on the allow list, as it was spelled, so it needs Manage
        Server or a bypass role.
      </p>
      <p>
        A member appeals with <code>/warnings</code>, which lists their last {REVIEW.ownViolations}{' '}
        violations, or from the direct message. It works once for each violation, and holds no text. Answer it
        in the log channel or in <A href="#review">Review</A>, with <b>Pardon</b> or <b>Decline</b>. The log
        names who decided. The member gets the outcome by direct message and in <code>/warnings</code>,
        without your name. Someone who is banned sees it by pressing Appeal again.
      </p>
    </Subsection>
  );
}

export function Moderation() {
  return (
    <Section id="moderation-system">
      <ActionTypes />
      <Escalation />
      <Review />
      <Subsection id="thresholds">
        <p>
          Set these with <code>/swearaction</code> or on the Settings tab. When kicks are on, the kick
          threshold must be higher than the timeout threshold.
        </p>
        <Table label="Thresholds" head={['Setting', 'Default', 'Range']} rows={BOUNDS} />
        <Topic id="strike-expiry" />
        <p>
          By default strikes never expire. You can have them all lapse at the start of each month (UTC), or
          each one after a number of days. <code>/resetwarnings</code> clears one member’s strikes at any
          time, and leaves the log as it is. On <A href="#member-page">their page</A> you can also change them
          one by one.
        </p>
      </Subsection>
      <Subsection id="logging">
        <p>
          Every violation goes to the <A href="#viewing-logs">Logs tab</A>. Choose a log channel with{' '}
          <code>/setlogchannel</code> to get it in Discord too. An entry gives the member, the channel, the
          strike count and the words with their spellings, which are hidden behind spoilers. If some who can
          read the log channel cannot view that channel, the entry leaves out the channel, the words and the
          excerpt. So does a scheduled export.
        </p>
        <p>
          The log records what happened, not what you configured. If a step fails, the entry gives the reason
          and how to fix it, and the other steps still run. “{ACTION_LABELS.none}” means that no action
          worked. “{ACTION_LABELS.pending}” means that some steps are still to come. If the bot is restarted
          meanwhile, it finishes them. “{ACTION_LABELS.unknown}” marks an entry that an older version left
          unfinished. Nobody is punished for it afterwards.
        </p>
        <p>
          In a flood, the log channel gets a summary every few seconds in place of an entry for each
          violation, and the chat gets one notice. The Logs tab still has every entry.
        </p>
      </Subsection>
      <Subsection id="downtime">
        <p>
          When the bot returns from downtime, it checks what was posted meanwhile: up to {CATCH_UP.hours}{' '}
          hours back, and {formatCount(CATCH_UP.messagesPerChannel)} messages in each channel or thread. That
          needs Read Message History. Each violation is removed, logged and given its strikes as usual. A
          member then gets one punishment, the harshest that their total earns.
        </p>
        <p>
          It skips messages from before the bot joined, or from while the filter was off. It also skips words
          that were allowed at the time, and members who were exempt when the bot last saw them. Edits to
          older messages, reactions and split words are not found. The Overview says what was checked, and
          what could not be.
        </p>
      </Subsection>
    </Section>
  );
}
