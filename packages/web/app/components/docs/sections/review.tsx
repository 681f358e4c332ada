import { CHECK_COMMAND, REPORT_COMMAND, RETENTION, REVIEW, REVIEW_LABELS } from '@bleep/core/shared';
import { A, Subsection, Term, Terms, Topic } from '../parts';

export function Review() {
  return (
    <Subsection id="review">
      <p>
        Whatever needs a person’s judgement waits on the Review tab, and has buttons in the log channel.
        Strikes that you confirm count like any others, so they can bring a timeout, a kick or a ban.
      </p>
      <Terms>
        <Term name={REVIEW_LABELS.appeal}>Decline it, or pardon.</Term>
        <Term name={REVIEW_LABELS.erasure}>
          Erase the member, or keep the data. They are told either way.
        </Term>
        <Term name={REVIEW_LABELS.report}>
          Confirming removes the message and gives strikes. Dismissing leaves it.
        </Term>
        <Term name={REVIEW_LABELS.retry}>As a report. Confirming also offers to block the new spelling.</Term>
        <Term name={REVIEW_LABELS.doubtful}>
          Confirming gives the strikes. Dismissing pardons, and offers to allow the spelling.
        </Term>
      </Terms>

      <Topic id="doubtful-matches" />
      <p>
        A match is doubtful when an accident could explain it: a slip of the fingers, neighbouring words,
        another language or a name in code. If all of a text’s matches are doubtful, it is removed or censored
        as usual, but earns no strike until you confirm it. The member is told that it may be a mistake. The
        exception is a member who had a certain match in the last {REVIEW.afterCertainMinutes} minutes: they
        get the strike at once. A text with both kinds earns the strikes of its certain matches.
      </p>
      <p>
        The log shows what was typed, as in “bastaxrd → bastard”. <b>Allow this spelling</b> lets that one
        through from then on, and the word itself stays blocked.
      </p>

      <Topic id="reports" />
      <p>
        Any member can right-click a message and choose Apps → <b>{REPORT_COMMAND}</b>,{' '}
        {REVIEW.reportsPerHour} times in an hour. Reports of one message are one item, and nobody is shown who
        reported. Confirming gives the strikes of a strong word, or of the severity that you pick. A forward
        or an app’s message is only removed. <A href="#check-a-message">{CHECK_COMMAND}</A> does the same
        without a report.
      </p>
      <p>
        A second try is nearly the same text with something else in the word’s place, within{' '}
        {REVIEW.retryMinutes} minutes of losing a message for a slur or one of your own words.
      </p>
      <p>
        Neither does anything to the message until you confirm it. The page reads it from Discord, and only a
        moderator who can view its channel can see it or decide. In log-only mode nothing can be confirmed.
      </p>

      <Topic id="appeal-queue" />
      <p>
        Items come in the order above, the oldest of each kind first. One that you decide stays on the page,
        and the next waiting one is added at the end. Press J and K to move, C to confirm and D to dismiss; A
        and B take an offer to allow or block. If two moderators answer at once, the first answer holds and
        the second is told. Erasure requests are shown only to those with Manage Server.
      </p>
      <p>
        Appeals and erasure requests wait for up to {RETENTION.violationDays} days, and the rest for{' '}
        {REVIEW.lapseDays}. At most {REVIEW.waiting.member} doubtful matches of one member wait at once, and{' '}
        {REVIEW.waiting.server} in a server; further ones are only removed and logged. Second tries have the
        same limits.
      </p>
    </Subsection>
  );
}
