import { PRODUCT_NAME } from '@bleep/core/shared';
import { BookOpen, MessageSquareText, Users } from 'lucide-react';
import { SmartLink } from '../../site/smart-link';
import { type Status, StatusBadge } from '../../site/status';
import { buttonClass } from '../../ui/button';
import { A, Section, Subsection, Term, Terms, Topic } from '../parts';
import { Faq } from './faq';

const MEANINGS: Record<Status, string> = {
  operational: 'The bot is connected to Discord, and its database answers.',
  degraded: 'Part of the service is down. Some servers may go unfiltered, or dashboards may lag.',
  bot_down: 'The bot is not connected to Discord, so it is filtering nothing.',
  database_down:
    'The dashboard is unavailable. A bot that is still connected goes on deleting by the last rules that it knew, and records the violations afterwards.',
};

interface Props {
  status: Status;
  links: { community?: string; feedback?: string };
}

export function Troubleshooting({ status, links }: Props) {
  return (
    <Section id="troubleshooting">
      <Subsection id="common-issues">
        <Faq />
      </Subsection>

      <Subsection id="permission-problems">
        <p>
          Run <code>/debugperms</code>, or open the dashboard’s Overview. Both say what is missing and how to
          mend it. The usual causes:
        </p>
        <Terms>
          <Term name="One channel is not filtered">
            Its own permissions override the server’s. Give the {PRODUCT_NAME} role View Channels and Manage
            Messages there, and in a voice or stage channel Connect. Discord hides the name of a channel that
            the bot cannot view, so the dashboard shows its id, and <code>/debugperms</code> links to it.
          </Term>
          <Term name="One member is not punished">
            Their highest role is not below the bot’s. Drag the {PRODUCT_NAME} role higher in Server Settings
            → Roles.
          </Term>
          <Term name="Everything is refused">
            If your server requires two-factor authentication for moderation, whoever owns the bot must have
            it turned on. The bot notices within a minute.
          </Term>
        </Terms>
      </Subsection>

      <Subsection id="dashboard-issues">
        <Terms>
          <Term name="Your server is not listed">
            You must own it, or have Administrator, Manage Server or a{' '}
            <A href="#moderators">moderator role</A>. A bypass role is not enough. A new right can take a
            minute to show.
          </Term>
          <Term name="It says Needs Setup">
            The bot is not in that server. Add it from the server’s card.
          </Term>
          <Term name="You land on the home page">
            You are signed out. Choose Dashboard there to sign in, and allow this site’s cookies.
          </Term>
          <Term name="Nothing new appears">
            The live connection has dropped. It reconnects and catches up by itself, unless your network
            blocks WebSockets. Reloading the page always shows the latest.
          </Term>
        </Terms>
      </Subsection>

      <Subsection id="getting-help">
        <p>
          <code>/feedback</code> writes to whoever runs this installation. Say what you expected, and include
          what <code>/testswear</code> or <code>/debugperms</code> told you.
          {!links.community && ' This installation lists no community chat.'}
        </p>
        <div className="flex flex-wrap gap-2">
          {links.community && (
            <SmartLink href={links.community} className={buttonClass()}>
              <Users /> Community chat
            </SmartLink>
          )}
          <SmartLink href="#getting-started" className={buttonClass()}>
            <BookOpen /> Read the docs
          </SmartLink>
          <SmartLink href={links.feedback ?? '#command-feedback'} className={buttonClass()}>
            <MessageSquareText /> Send feedback
          </SmartLink>
        </div>
        <Topic id="system-status" />
        <StatusBadge status={status} />
        <p>
          {MEANINGS[status]} In Discord, <code>/health</code> gives the details.
        </p>
      </Subsection>
    </Section>
  );
}
