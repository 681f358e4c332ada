import {
  DEFAULT_SETTINGS,
  INVITE_PERMISSIONS,
  OPTIONAL_PERMISSIONS,
  PERMISSIONS,
  PRODUCT_NAME,
  SETTING_LABELS,
} from '@bleep/core/shared';
import { ArrowUpRight } from 'lucide-react';
import { SmartLink } from '../../site/smart-link';
import { buttonClass } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { A, FRAME, Section, Subsection, Topic } from '../parts';
import { Presets } from './policy';

export function GettingStarted({ inviteUrl }: { inviteUrl: string }) {
  return (
    <Section id="getting-started">
      <Subsection id="introduction">
        <p>
          {PRODUCT_NAME} is a free swear filter for Discord. It deletes messages that hold swearing, slurs or
          words that you list, even in disguise. It counts a strike for each, and can time out, kick or ban
          those who keep going. You run it with slash commands or from the dashboard.
        </p>
        <Topic id="limits" />
        <ul>
          <li>
            <b>It does not understand meaning.</b> A polite threat passes. A slur that is quoted in a
            complaint is deleted.
          </li>
          <li>
            <b>It reads only text.</b> It cannot see into pictures, videos or any file but plain text, or hear
            voice chat.
          </li>
          <li>
            <b>It does not follow a conversation.</b> It catches a word that is{' '}
            <A href="#ways-round">split over a few quick messages</A>, but not one that is spelled out slowly.
          </li>
          <li>
            <b>It acts after a message is posted,</b> so someone may glimpse it or get its notification.{' '}
            <A href="#automod">Block before posting</A> closes that gap for plain spellings.
          </li>
          <li>
            <b>
              Its built-in lists cover only <A href="#languages">some languages</A>.
            </b>{' '}
            Your own words can be in any.
          </li>
          <li>
            <b>It makes mistakes.</b> Someone determined will find a new spelling, and now and then an
            innocent word is hit. We <A href="#method">measure both</A>, and a wrong call can be{' '}
            <A href="#pardons">pardoned</A>.
          </li>
        </ul>
        <p>It takes the dull part of moderation off your moderators. It does not replace them.</p>
      </Subsection>

      <Subsection id="installation">
        <ol>
          <li>
            <b>Invite the bot.</b> Pick your server and accept the permissions. You need Manage Server there.
          </li>
          <li>
            <b>Raise its role.</b> In Server Settings → Roles, drag it above the roles that it should
            moderate. Discord lets a bot punish only members below it.
          </li>
          <li>
            <b>Run</b> <code>/autosetup</code>. It makes a private log channel, offers the{' '}
            <A href="#presets">presets</A> and lists anything that is still missing. If you have changed no
            settings, it also turns on timeouts and lets strikes expire after{' '}
            {DEFAULT_SETTINGS.strike_expiry_days} days.
          </li>
        </ol>
        <SmartLink href={inviteUrl} className={buttonClass({ variant: 'primary' })}>
          Add {PRODUCT_NAME} to your server <ArrowUpRight />
        </SmartLink>
        <p>
          It starts deleting as soon as it joins. Nobody is timed out or kicked until you, or{' '}
          <code>/autosetup</code>, change the action.
        </p>
        <Presets />
      </Subsection>

      <Subsection id="permissions">
        <p>The invite asks for these, each for a feature that uses it. It never asks for Administrator.</p>
        <dl className="grid gap-2 text-sm sm:grid-cols-2">
          {INVITE_PERMISSIONS.map((name) => (
            <div key={name} className={`${FRAME} px-4 py-3`}>
              <dt className="font-semibold">{PERMISSIONS[name].label}</dt>
              <dd className="mt-0.5 text-muted">{PERMISSIONS[name].reason}</dd>
            </div>
          ))}
          {OPTIONAL_PERMISSIONS.map((name) => (
            <div key={name} className="rounded-xl border border-dashed border-line-strong px-4 py-3">
              <dt className="font-semibold">{PERMISSIONS[name].label} (not in the invite)</dt>
              <dd className="mt-0.5 text-muted">{PERMISSIONS[name].reason}</dd>
            </div>
          ))}
        </dl>
      </Subsection>

      <Subsection id="first-setup">
        <ol>
          <li>
            <b>Choose what is blocked.</b> The default is swearing and slurs, but not mild words such as
            “damn”. See <A href="#strictness">strictness</A>.
          </li>
          <li>
            <b>Choose what repeat offenders get,</b> with <code>/swearaction</code> or under Settings →{' '}
            {SETTING_LABELS.action_type}.
          </li>
          <li>
            <b>Add your own words</b> with <code>/addword</code>, and make channels stricter or looser with{' '}
            <code>/channellevel</code>.
          </li>
          <li>
            <b>Test it</b> with <code>/testswear</code>.
          </li>
        </ol>
        <Notice tone="info" title="Your own swearing will not be deleted">
          Admins and moderators are <A href="#role-bypasses">immune</A>. To watch a real deletion, use an
          account with no moderator permissions.
        </Notice>
        <div className="panel-dark flex flex-wrap items-center justify-between gap-4 rounded-xl border p-6">
          <div>
            <p className="text-xl font-bold tracking-tight">You're All Set!</p>
            <p className="mt-1 text-sm text-muted">Violations show in the dashboard as they happen.</p>
          </div>
          <a href="/dashboard" className={buttonClass({ variant: 'primary' })}>
            Open Dashboard
          </a>
        </div>
      </Subsection>
    </Section>
  );
}
