import {
  CATEGORY_LABELS,
  CHECK_COMMAND,
  formatCount,
  LANGUAGE_CODES,
  listLanguages,
  MEMBER_TESTS,
  PRODUCT_NAME,
  SETTING_LABELS,
  SPLIT,
  STRICTNESS_LABELS,
  TEXT_FILE,
} from '@bleep/core/shared';
import { LAYERS, type Verdict } from '../../site/verdict';
import { Badge } from '../../ui/badge';
import { A, Subsection, Term, Terms, Topic } from '../parts';
import { OwnLists } from './own-lists';

export function DetectionEngine() {
  return (
    <Subsection id="detection-engine">
      <p>
        {PRODUCT_NAME} uses deterministic algorithms, not AI. With the same settings, the same text always
        gets the same verdict, and <code>/testswear</code> tells moderators why each word was caught or
        spared.
      </p>
      <Topic id="what-is-read" />
      <ul>
        <li>New and edited messages in text, announcement, voice and stage chat, threads and forum posts.</li>
        <li>Forwards, polls, attachment names and alt text, and the names of stickers and custom emoji.</li>
        <li>
          Thread titles and, with <b>{SETTING_LABELS.scan_nicknames}</b> on, the name of a member who posts.
          Discord lets a bot rename a thread twice in ten minutes, so at a third offending title the thread is
          locked and archived. It is renamed and opened again when Discord allows.
        </li>
        <li>
          Messages and embeds from other bots and webhooks, and the name that a webhook posts under. They are
          deleted too, but earn no strike. You can <A href="#exempt-apps">exempt one</A>.
        </li>
      </ul>
      <p>
        A name is read more strictly than a message. Its words are found without spaces, and sexual terms,
        hate codes and hate figures count too: “AnalKing”, “white_1488”. To spare a name, add it to the{' '}
        <A href="#allow-list">allow list</A>.
      </p>
      <p>
        Link previews and the message that someone replies to are other people’s words, so they are never
        read. Nor are file names that a program made up. A forward is removed if it offends, but earns no
        strike, because Discord does not say who wrote it.
      </p>

      <Topic id="ways-round" />
      <Terms>
        <Term name="A word split over messages">
          “b”, “i”, “t”, “c”, “h” are all deleted, for one strike. Only whole messages are joined, so “s”,
          “hit enter too soon” is left alone. If more letters could make it innocent, as “a”, “s”, “s” could
          become “asset”, the match is <A href="#doubtful-matches">doubtful</A>. It looks at a member’s last{' '}
          {SPLIT.messages} messages in a channel, of up to {SPLIT.characters} characters and {SPLIT.seconds}{' '}
          seconds old, or at up to {SPLIT.characters} single letters.
        </Term>
        <Term name="Text files">
          The first {TEXT_FILE.bytes / 1_000} kB of each is read. Within code and data, only exact spellings
          of four letters or more count. In a minute, {TEXT_FILE.bytesPerMinute.member / 1e6} MB is read from
          one member, and the Overview lists what was left.
        </Term>
        <Term name="Reactions">
          Letter emoji that spell a word, and custom emoji with an offending name, are removed. They earn a
          strike only if one member placed them all, and only one on each message. A word that forms when a
          reaction is taken back earns none.
        </Term>
        <Term name="An app on a member’s own account">
          What it answers to their command counts as their message. What it edits in later does not.
        </Term>
        <Term name="Proxy bots, such as PluralKit">
          A member gets the strike for their own message. The bot’s copy is removed too if it offends, but
          earns no strike, because Discord does not say whose it is.
        </Term>
      </Terms>
      <p>
        Your patterns do not apply to split words or reactions. Censoring deletes a split word or an app’s
        answer, and leaves an offending file out of the repost.
      </p>

      <Topic id="strictness" />
      <Terms>
        <Term name={STRICTNESS_LABELS.severe}>
          Blocks only slurs, and “kill yourself”, which counts as strong.
        </Term>
        <Term name={STRICTNESS_LABELS.strong}>The default. Adds swearing and sexual abuse.</Term>
        <Term name={STRICTNESS_LABELS.mild}>Adds words such as “damn”, “crap” and “idiot”.</Term>
      </Terms>
      <p>
        You can also turn off any category ({Object.values(CATEGORY_LABELS).join(', ').toLowerCase()}), or the
        whole built-in list. Words for who someone is, such as gay, trans, Muslim or black, are not on it.
      </p>

      <Topic id="languages" />
      <p>
        {PRODUCT_NAME} has lists for {listLanguages(LANGUAGE_CODES)}. English is always on. Choose the others
        under Settings, or with <code>/swearaction languages:es, pt</code>. If your server’s language in
        Discord is one of them, a preset turns it on.
      </p>
      <p>
        With a language on, its swearing is caught in disguise too, and its everyday words are safe from the
        other lists: “soy negro”, “en retard”. A word that is rude in one of your languages and ordinary in
        another is caught only when the words around it are in the first. So choose only the languages that
        your members write. The lists beside English were written by a language model, and no native speaker
        has reviewed them.
      </p>

      <OwnLists />
    </Subsection>
  );
}

export function DetectionSteps({ caught }: { caught: Verdict[] }) {
  return (
    <Subsection id="detection-steps">
      <ol>
        <li>
          <b>Markup.</b> Markdown, links and escapes are read as a person would see them.
        </li>
        <li>
          <b>Unicode normalisation.</b> Styled letters become plain ones, hidden separators and accents are
          removed, and look-alike letters from other alphabets are converted. In your own short words, accents
          still count: <code>cặc</code> does not block “các”.
        </li>
        <li>
          <b>Repetition and spacing collapse.</b> Stretched letters are shortened, and letters split by dots,
          spaces or emoji are joined.
        </li>
        <li>
          <b>Safe-word check.</b> An ordinary word is never taken for a disguise.
        </li>
        <li>
          <b>Multi-layer matching.</b> What is left is compared with the lists in these ways:
        </li>
      </ol>
      <Terms>
        {Object.entries(LAYERS).map(([layer, { name, how }]) => (
          <Term key={layer} name={name}>
            {how}{' '}
            {caught
              .filter(({ matches }) => matches[0]?.layer === layer)
              .map(({ text }) => (
                <span key={text} className="bar mr-1.5">
                  {text}
                </span>
              ))}
          </Term>
        ))}
      </Terms>
      <p>
        To see why a text is caught or spared, use <code>/testswear</code>, or <b>Test Filter</b> on the
        Settings tab. Both can test in any channel, and as any member. Members who do not moderate get only
        the verdict, {MEMBER_TESTS.count} times in {MEMBER_TESTS.minutes} minutes, and can list only the
        blocked words.
      </p>
      <Topic id="check-a-message" />
      <p>
        A moderator can right-click any message and choose Apps → <b>{CHECK_COMMAND}</b>. Only they see the
        answer, which says what the filter makes of it and why. <b>Remove and strike</b> deals with it as a
        confirmed <A href="#reports">report</A>. Those who may change the word lists also get buttons to block
        or allow a word or a phrase from it.
      </p>
    </Subsection>
  );
}

export function SafeWords({ count, spared }: { count: number; spared: string[] }) {
  return (
    <Subsection id="safe-words">
      <p>
        Many innocent words contain a rude one, or are one letter away from it. {PRODUCT_NAME} knows{' '}
        {formatCount(count)} ordinary words, names and places, and never takes one of them for a disguise. All
        of these pass:
      </p>
      <ul className="flex flex-wrap gap-1.5">
        {spared.map((word) => (
          <li key={word}>
            <Badge tone="good">{word}</Badge>
          </li>
        ))}
      </ul>
      <p>
        A safe word does not overrule you. List “banana”, and “banana” is blocked. A wildcard blocks safe
        words too.
      </p>
      <Topic id="allow-list" />
      <p>
        The main list’s allowed words beat everything else, the built-in list included. Add to them with{' '}
        <code>/allowword</code> or on the Words tab. They can be phrases and wildcards: allowing{' '}
        <code>shit happens</code> spares that phrase, and the word is still blocked elsewhere.
      </p>
    </Subsection>
  );
}
