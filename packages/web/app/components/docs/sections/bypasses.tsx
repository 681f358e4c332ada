import { formatCount, LIMITS, SETTING_LABELS } from '@bleep/core/shared';
import { Notice } from '../../ui/notice';
import { A, Section, Subsection, Topic } from '../parts';
import { Levels } from './policy';

export function Bypasses() {
  return (
    <Section id="bypass-system">
      <Subsection id="role-bypasses">
        <p>
          The server’s owner is never filtered, nor is anyone with Administrator, Manage Server or Manage
          Messages. To exempt others, make their role a bypass role with <code>/addallowedrole</code> or on
          the Roles tab. @everyone can never be one.
        </p>
        <Notice tone="warn" title="A bypass role can also manage the bot">
          Its members can change settings and words, pardon, and reset strikes in chat. They cannot open the
          dashboard without Manage Server or a <A href="#moderators">moderator role</A>.
        </Notice>
        <p>
          A bypass role cannot use the bot to punish beyond its own Discord permissions. To make a timeout,
          kick or ban come sooner, by changing a threshold, the ladder, strikes or their expiry, its members
          need the permission for that punishment, or Manage Server. They need Manage Server for moderator
          roles, excerpts, scheduled exports, exempt apps, the note for members and AutoMod.
        </p>
      </Subsection>
      <Subsection id="channel-exemptions">
        <p>
          Exempt a channel, category or thread with <code>/addchannel</code>, or use the Channels tab. Nothing
          there is filtered or logged, whoever posts it. An exemption passes downwards: a category covers its
          channels, and a channel covers its threads and forum posts.
        </p>
        <p>
          A server can have {formatCount(LIMITS.bypasses)} exemptions and as many bypass roles.{' '}
          <code>/listchannels</code> and <code>/listroles</code> show them to those who moderate.
        </p>
        <Levels />
        <Topic id="exempt-apps" />
        <p>
          To leave a bridge or a news feed alone, tick it under <b>{SETTING_LABELS.exempt_apps}</b> on the
          Settings tab. Each is listed there once it has posted, and you can paste an id. Exempting an app
          covers the webhooks that it made.
        </p>
      </Subsection>
      <Subsection id="best-practices">
        <ul>
          <li>
            Give a bypass only to roles that you would trust with the settings, never to one that members can
            pick or earn. Give those a <A href="#levels">level</A>.
          </li>
          <li>For a place where swearing is fine, relax its level: an exemption lets slurs through too.</li>
          <li>
            For one word that is harmless in your community, use the <A href="#allow-list">allow list</A>{' '}
            rather than an exemption.
          </li>
          <li>Exempt the channel where members report abuse, so that they can quote it.</li>
          <li>
            Look over the <A href="#history">change history</A> when your staff changes.
          </li>
        </ul>
      </Subsection>
    </Section>
  );
}
