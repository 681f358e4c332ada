import type { MessageView } from '../src';
import { act } from './api';
import { LineEditor } from './line-editor';
import { actorOf, useScene } from './scene';

/** Custom emoji, and then whole characters. */
const splitEmoji = (typed: string) =>
  typed
    .split(/(:\w+:)|\s+/)
    .flatMap((piece = '') =>
      piece.startsWith(':')
        ? [piece]
        : Array.from(new Intl.Segmenter().segment(piece), ({ segment }) => segment),
    );

export function ReactionEditor({ messageId, onDone }: { messageId: string; onDone(): void }) {
  const scene = useScene();
  return (
    <LineEditor
      label="Reactions"
      hint="Letters become letter emoji, and :name: a custom one. Enter adds them."
      save={(typed) => act('addReactions', { ...actorOf(scene), messageId, emoji: splitEmoji(typed) })}
      onDone={onDone}
    />
  );
}

/** Few fonts draw a letter emoji that stands alone. */
const drawn = (emoji: string) =>
  /^\p{RI}$/u.test(emoji) ? String.fromCharCode((emoji.codePointAt(0) ?? 0) - 0x1f1e6 + 65) : emoji;

export function Reactions({ message: { id: messageId, reactions } }: { message: MessageView }) {
  const scene = useScene();
  const target = { ...actorOf(scene), messageId };
  if (!reactions.length) return null;
  return (
    <div className="reactions">
      {reactions.map(({ emoji, userIds }) => {
        const isMine = userIds.includes(scene.person.id);
        const toggle = () =>
          isMine
            ? act('removeReaction', { ...target, emoji })
            : act('addReactions', { ...target, emoji: [emoji] });
        return (
          <button key={emoji} type="button" aria-pressed={isMine} onClick={() => scene.attempt(toggle())}>
            <b>{drawn(emoji)}</b> {userIds.length}
          </button>
        );
      })}
    </div>
  );
}
