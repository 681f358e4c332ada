import {
  describePreset,
  formatCount,
  LADDER_LIMITS,
  LIMITS,
  MAX_RESPONSE_STRIKES,
  PERMISSIONS,
  PRESET_NAMES,
  PRESETS,
  PRODUCT_NAME,
  REPOST,
  SETTING_LABELS,
  TREATMENT_LABELS,
} from '@bleep/core/shared';
import { A, Term, Terms, Topic } from '../parts';

export function Presets() {
  return (
    <>
      <Topic id="presets" />
      <p>
        <code>/autosetup</code>, a new server’s Overview and the Settings tab offer these. A preset leaves
        your words, levels and notices alone. <code>/policy</code> states what is in force.
      </p>
      <Terms>
        {PRESET_NAMES.map((name) => (
          <Term key={name} name={PRESETS[name].label}>
            {describePreset(name).join(' ')}
          </Term>
        ))}
      </Terms>
    </>
  );
}

export function Responses() {
  return (
    <>
      <Topic id="responses" />
      <p>
        Mild, strong and severe words each have a response: what is done to the message, and 0 to{' '}
        {MAX_RESPONSE_STRIKES} strikes. The most severe word in a message decides. Set them with{' '}
        <code>/response</code>, or on the Settings or Channels tab.
      </p>
      <Terms>
        <Term name={TREATMENT_LABELS.delete}>The default, with one strike.</Term>
        <Term name={TREATMENT_LABELS.censor}>
          The message is deleted, and posted again with the words masked.
        </Term>
        <Term name={TREATMENT_LABELS.keep}>The message stays, and the violation is logged.</Term>
      </Terms>
      <p>
        Unless the response is to keep it, an offending word in a thread title is blacked out, and an
        offending nickname is reset. If the account name itself offends, a nickname covers it. A name earns no
        strike, because someone else may have set it.
      </p>

      <Topic id="ban-for-a-slur" />
      <p>
        Turn on <b>{SETTING_LABELS.ban_for_slurs}</b> in Settings, or run{' '}
        <code>/swearaction ban_for_slurs:True</code>. The first slur then bans, and so does a word that you
        graded severe. Other strikes never add up to this ban, and a{' '}
        <A href="#doubtful-matches">doubtful match</A> bans only if a moderator confirms it. A ban needs{' '}
        {PERMISSIONS.BanMembers.label}, and leaves the member’s other messages.
      </p>

      <Topic id="censoring" />
      <p>
        To censor in one channel only, make it <A href="#levels">Strict</A> and choose{' '}
        {TREATMENT_LABELS.censor} for mild words.
      </p>
      <p>
        A repost shows the member’s name and picture, says that it was censored, links to what it replied to,
        pings nobody, and shows link previews only if the member could. It keeps the attachments whose names
        are clean, up to {REPOST.attachmentBytes / 1024 / 1024} MB in all, if they arrive within{' '}
        {REPOST.attachmentSeconds} seconds. The member cannot edit or delete it.
      </p>
      <p>The message is only deleted, and the log says why, when:</p>
      <ul>
        <li>
          {PRODUCT_NAME} lacks {PERMISSIONS.ManageWebhooks.label} there. You get a link that grants it when
          you choose to censor.
        </li>
        <li>The masked text still matches.</li>
        <li>It is a poll, a forward or an app’s message.</li>
        <li>The channel has had {REPOST.perMinute} reposts in that minute.</li>
        <li>Discord does not take the repost within {REPOST.seconds} seconds.</li>
      </ul>
    </>
  );
}

export function Ladder() {
  return (
    <>
      <Topic id="ladder" />
      <p>
        A ladder takes the place of the action type. It has up to {LADDER_LIMITS.steps} steps, each a number
        of strikes and a timeout of up to 28 days, a kick or a ban. A violation that earns a strike gets the
        highest step reached. A step can never be milder than the one before it. Build it with{' '}
        <code>/ladder</code> or on the Settings tab. It starts with the steps of your action type.
      </p>
    </>
  );
}

export function TextHandedBack() {
  return (
    <>
      <Topic id="text-handed-back" />
      <p>
        Both of these are off by default, and {PRODUCT_NAME} <A href="#data-storage">stores neither</A>.
      </p>
      <Terms>
        <Term name={SETTING_LABELS.return_text}>
          Members get the text of their removed message in a direct message. In a flood only the first few are
          sent, because Discord blocks a bot that sends many.
        </Term>
        <Term name={SETTING_LABELS.log_excerpt}>
          The log channel shows the words around the worst match, as a spoiler, to judge an appeal by.
        </Term>
      </Terms>
    </>
  );
}

export function Levels() {
  return (
    <>
      <Topic id="levels" />
      <p>
        A category, channel or thread can have its own <A href="#strictness">strictness</A>: mild words
        filtered in a children’s channel, or only slurs in an 18+ category. The nearest one wins. Set it with{' '}
        <code>/channellevel</code> or on the Channels tab, which shows the level in force and where it comes
        from. An exemption outranks every level.
      </p>
      <p>
        A role can loosen the level everywhere, or turn the filter off, with <code>/rolelevel</code> or on the
        Roles tab. A member’s loosest role counts. Unlike a bypass role, it gives no control of the bot. Up to{' '}
        {formatCount(LIMITS.levels)} channels and as many roles can have a level.
      </p>
    </>
  );
}
