import { Eye, FileText, Flag, Pencil, ScanSearch, SmilePlus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { MessageView } from '../src';
import { act } from './api';
import { Avatar } from './avatar';
import { IconButton } from './icon-button';
import { LineEditor } from './line-editor';
import { Markdown } from './markdown';
import { Control, Embed } from './message-parts';
import { ReactionEditor, Reactions } from './reactions';
import { actorOf, COMMAND, clockTime, useScene } from './scene';

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;

export function Message({ message }: { message: MessageView }) {
  const scene = useScene();
  const { state, guild, channel, person, actions, commands } = scene;
  const [open, setOpen] = useState<'editor' | 'reactions'>();
  const close = () => setOpen(undefined);
  const { id, author, flags } = message;
  const isBot = author.id === state.bot.id;
  const name = isBot
    ? state.bot.name
    : (guild.members.find((it) => it.id === author.id)?.nick ?? author.name);

  if (message.deleted) {
    if (isBot) return null;
    const byBot = actions.some(({ type, messageId }) => type === 'delete' && messageId === id);
    return (
      <p className="tombstone">
        <Trash2 /> A message from {name} was deleted{byBot && ` by ${state.bot.name}`}
      </p>
    );
  }
  return (
    <article className="message" data-private={Boolean(flags & EPHEMERAL)}>
      <Avatar id={author.id} name={name} />
      <div className="body">
        <div className="byline">
          <b>{name}</b>
          {author.bot && <span className="tag">App</span>}
          <time dateTime={message.timestamp}>{clockTime(message.timestamp)}</time>
          {message.edited && !isBot && <small>edited</small>}
        </div>
        {flags & LOADING ? <small>{name} is thinking…</small> : null}
        {open === 'editor' && (
          <LineEditor
            label="New text"
            hint="Enter saves, Escape cancels"
            initial={message.content}
            save={(content) => act('editMessage', { messageId: id, content, strict: true })}
            onDone={close}
          />
        )}
        {open !== 'editor' && message.content && <Markdown text={message.content} />}
        {message.embeds.map((embed) => (
          <Embed key={JSON.stringify(embed)} embed={embed} />
        ))}
        {message.attachments.map((file) => (
          <a key={file.id} className="button" href={file.url}>
            <FileText /> {file.filename}
          </a>
        ))}
        {message.components.map((row) => (
          <div key={row.id} className="controls">
            {row.components?.map((component) => (
              <Control key={component.id} messageId={id} component={component} />
            ))}
          </div>
        ))}
        <Reactions message={message} />
        {open === 'reactions' && <ReactionEditor messageId={id} onDone={close} />}
        {flags & EPHEMERAL ? (
          <small className="private">
            <Eye /> Only you can see this
          </small>
        ) : null}
      </div>
      {!open && !(flags & EPHEMERAL) && (
        <div className="tools">
          {author.id === person.id && (
            <IconButton icon={Pencil} label="Edit message" onClick={() => setOpen('editor')} />
          )}
          <IconButton icon={SmilePlus} label="Add reactions" onClick={() => setOpen('reactions')} />
          {channel &&
            commands
              .filter(({ type }) => type === COMMAND.message)
              .map((command) => (
                <IconButton
                  key={command.id}
                  icon={/^report/i.test(command.name) ? Flag : ScanSearch}
                  label={command.name}
                  onClick={() =>
                    scene.attempt(
                      act('runMessageCommand', { ...actorOf(scene), name: command.name, messageId: id }),
                    )
                  }
                />
              ))}
        </div>
      )}
    </article>
  );
}
