import { formatCount, HARMFUL_SHARE, LIMITS, PRODUCT_NAME, REPLAY } from '@bleep/core/shared';
import { Term, Terms, Topic } from '../parts';

export function OwnLists() {
  return (
    <>
      <Topic id="custom-words" />
      <p>
        Add them with <code>/addword</code> or on the Words tab, with commas between them. Without a comma,
        spaces separate words, and the answer offers to read them as one phrase. They are matched in disguise
        too. A server holds {formatCount(LIMITS.words)} entries of up to {LIMITS.wordLength} characters.
      </p>
      <Terms>
        <Term name={<code>scam</code>}>The word by itself. For its endings, use a wildcard.</Term>
        <Term name={<code>free nitro, steam gift</code>}>
          Two phrases. Quotes hold a phrase together too.
        </Term>
        <Term name={<code>scam*</code>}>Any word that starts with it: “scammer”, but also “scampi”.</Term>
        <Term name={<code>*scam</code>}>Any word that ends with it.</Term>
        <Term name={<code>*scam*</code>}>Any word that contains it.</Term>
      </Terms>
      <p>
        Wildcards reach further than they look: <code>*ass*</code> takes “class” and “password”. So you always
        see an estimate of the share of ordinary messages that new entries would block, with the worst first.
        Above {HARMFUL_SHARE * 100}% you are asked before they are stored. If your lists are above that
        already, the Words tab and <code>/debugperms</code> say so, and offer to remove the worst entries.
      </p>

      <p>
        A word or pattern that you type is ungraded: it counts as strong, and is filtered at every level. Give
        it a severity with the <code>severity</code> option, or on the Words tab. For a word of the built-in
        list, yours replaces that list’s, up or down. Your Policy counts the ungraded entries, and offers to
        grade them.
      </p>

      <Topic id="named-lists" />
      <p>
        Your main list applies everywhere. For anything else make a list of its own, with <b>New list</b> on
        the Words tab or <code>/lists create name:spoilers not_in:#off-topic</code>. It can apply only in some
        channels, not in some, or not for some roles. A category covers its channels, and a channel its
        threads. Fill it on the Words tab, or with the <code>list</code> option of the word commands.
      </p>
      <p>
        A list’s allowed words overrule that list alone. You can have {LIMITS.lists} lists, export one, and
        copy it to another server that you manage.
      </p>

      <Topic id="replay" />
      <p>
        <b>Try it on your chat</b> and <code>/replay</code> run your rules over up to{' '}
        {formatCount(REPLAY.messages)} of your server’s latest messages. You see how many would be caught and
        by which entries, with links to examples, and can drop an entry or allow a spelling. It is offered for
        presets, previews and unsaved settings too. It changes nothing, punishes nobody, stores no text, and
        reads only channels that both you and the bot can read.
      </p>

      <Topic id="importing-lists" />
      <p>
        Drop a file on the Words tab, or attach it to <code>/importwords</code>. It may be text with an entry
        on each line or between commas, a CSV or TSV table, or JSON. Titles, comments and numbering are
        ignored, and a line that cannot be an entry is named and skipped. You review the result first, and can
        undo it afterwards. Unless you choose a severity, each word gets the one that the built-in list has
        for it, or else strong.
      </p>
      <p>
        <b>Import my AutoMod rules</b> and <code>/importautomod</code> make a list of each of your keyword
        rules, with its patterns, allowed words and exemptions. {PRODUCT_NAME} needs Manage Server to read
        them, and leaves them as they are.
      </p>

      <Topic id="patterns" />
      <p>
        Add up to {LIMITS.patterns} regular expressions with <code>/addpattern</code> or on the Words tab:{' '}
        <code>{String.raw`discord\.gg/\w+`}</code> blocks invite links. They use RE2 syntax, which has no
        look-around and no back-references, and ignore letter case. As in AutoMod, <code>\w</code> and{' '}
        <code>\b</code> know every script. A pattern sees the text as it was typed, so it catches only the
        disguises that you write into it. The allow list overrules it, and the log shows the pattern, never
        the text.
      </p>
    </>
  );
}
