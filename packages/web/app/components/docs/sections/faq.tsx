import { ACTION_TYPE_LABELS, LANGUAGE_CODES, listLanguages, SETTING_LABELS } from '@bleep/core/shared';
import type { ReactNode } from 'react';
import { Fold } from '../fold';
import { QUESTIONS } from '../outline';
import { A } from '../parts';

const ANSWERS: Record<keyof typeof QUESTIONS, ReactNode> = {
  'faq-not-deleted': (
    <>
      Most often the author is <A href="#role-bypasses">immune</A>, as you are. Run <code>/testswear</code> in
      that channel with the text and the member, and it says what decided. If it would block the text, check
      that {SETTING_LABELS.log_only.toLowerCase()} is off, then run <code>/debugperms</code>. If it would not,
      raise the <A href="#strictness">strictness</A> or add the word.
    </>
  ),
  'faq-wrongly-deleted': (
    <>
      <A href="#pardons">Pardon</A> it from the log, and allow the word so that it does not happen again. The
      entry names the listed word that matched, and how it was spelled. If that is a wildcard of yours,
      consider a narrower one. The message itself was never stored, but members can be{' '}
      <A href="#text-handed-back">sent a copy</A> as it is removed.
    </>
  ),
  'faq-no-timeout': (
    <>
      The default action is “{ACTION_TYPE_LABELS.delete_only}”. Change it with <code>/swearaction</code>. If
      it is already set, the member may be under the threshold or have a role above the bot’s.{' '}
      <code>/warnings</code> shows their strikes, and an administrator can run <code>/debug_timeout</code> to
      see whether the bot can reach them.
    </>
  ),
  'faq-no-commands': (
    <>
      Members need Discord’s Use Application Commands permission in the channel, and Server Settings →
      Integrations can hide commands. If they are missing for everyone, open the{' '}
      <A href="#installation">invite</A> again and restart Discord. If they never answer, whoever runs the bot
      can find the cause with <code>bleep doctor</code>. If the bot refuses you, the command needs a
      permission that is shown on <A href="#commands">its card</A>.
    </>
  ),
  'faq-no-logs': (
    <>
      There is no log channel until you run <code>/autosetup</code> or <code>/setlogchannel</code>. The bot
      needs View Channels, Send Messages and Embed Links there, which a private channel does not give by
      itself. Violations reach the dashboard’s Logs tab either way.
    </>
  ),
  'faq-languages': (
    <>
      There are built-in lists for {listLanguages(LANGUAGE_CODES)}: <A href="#languages">choose yours</A>. In
      any other language and script, add <A href="#custom-words">your own words</A>. One of its innocent words
      can look like English swearing, so start in <A href="#log-only">log-only mode</A> and allow what turns
      up.
    </>
  ),
};

export function Faq() {
  return (
    <div className="grid gap-2">
      {(Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[]).map((id) => (
        <Fold key={id} id={id} group="faq" summary={<b>{QUESTIONS[id]}</b>}>
          <p>{ANSWERS[id]}</p>
        </Fold>
      ))}
    </div>
  );
}
