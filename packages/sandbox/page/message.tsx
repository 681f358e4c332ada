import { Eye, FileText, Pencil, Trash2 } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import type { MessageView } from '../src';
import { act } from './api';
import { Avatar } from './avatar';
import { IconButton } from './icon-button';
import { Markdown } from './markdown';
import { Control, Embed } from './message-parts';
import { clockTime, useScene } from './scene';

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;

const focus = (input: HTMLInputElement | null) => input?.focus();

function Editor({ message, onDone }: { message: MessageView; onDone(): void }) {
  const { attempt } = useScene();
  const [content, setContent] = useState(message.content);
  const save = async (event: FormEvent) => {
    event.preventDefault();
    if (await attempt(act('editMessage', { messageId: message.id, content, strict: true }))) onDone();
  };
  return (
    <form className="editor" onSubmit={save}>
      <input
        ref={focus}
        aria-label="New text"
        required
        value={content}
        onChange={(event) => setContent(event.target.value)}
        onKeyDown={(event) => event.key === 'Escape' && onDone()}
      />
      <small>Enter saves, Escape cancels</small>
    </form>
  );
}

export function Message({ message }: { message: MessageView }) {
  const { state, guild, person, actions } = useScene();
  const [isEditing, setEditing] = useState(false);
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
        {isEditing && <Editor message={message} onDone={() => setEditing(false)} />}
        {!isEditing && message.content && <Markdown text={message.content} />}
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
        {flags & EPHEMERAL ? (
          <small className="private">
            <Eye /> Only you can see this
          </small>
        ) : null}
      </div>
      {author.id === person.id && !isEditing && (
        <IconButton icon={Pencil} label="Edit message" className="edit" onClick={() => setEditing(true)} />
      )}
    </article>
  );
}
