import {
  ArrowUpRight,
  AtSign,
  CornerDownRight,
  Hash,
  Lock,
  Megaphone,
  MessagesSquare,
  Volume2,
} from 'lucide-react';
import type { Channel } from './api';
import { CHANNEL, useScene } from './scene';

const ICONS = {
  [CHANNEL.voice]: Volume2,
  [CHANNEL.stage]: Volume2,
  [CHANNEL.announcement]: Megaphone,
  [CHANNEL.forum]: MessagesSquare,
};

export function ChannelIcon({ channel }: { channel?: Channel }) {
  const Icon = !channel ? AtSign : channel.thread ? CornerDownRight : (ICONS[channel.type] ?? Hash);
  return <Icon />;
}

function Entries({ parentId }: { parentId: string | null }) {
  const { guild, channel: current, person, select } = useScene();
  const entries = guild.channels.filter((it) => it.parentId === parentId && it.type !== CHANNEL.category);
  return entries.map((channel) => (
    <div key={channel.id} className={channel.thread && 'thread'}>
      <button
        type="button"
        className="row"
        aria-current={channel.id === current?.id}
        onClick={() => select({ channel: channel.id })}
      >
        <ChannelIcon channel={channel} />
        <span>{channel.name}</span>
        {channel.thread?.locked && <small>locked</small>}
        {!channel.viewers.includes(person.name) && <Lock aria-label="hidden from you" />}
      </button>
      <Entries parentId={channel.id} />
    </div>
  ));
}

export function ChannelList() {
  const { state, guild, channel, select } = useScene();
  return (
    <nav className="side channels" aria-label="Channels">
      <div className="bar">
        <select
          aria-label="Server"
          value={guild.id}
          onChange={(event) => select({ guild: event.target.value })}
        >
          {state.guilds.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <div className="scroll">
        <Entries parentId={null} />
        {guild.channels
          .filter(({ type }) => type === CHANNEL.category)
          .map(({ id, name }) => (
            <section key={id}>
              <h2>{name}</h2>
              <Entries parentId={id} />
            </section>
          ))}
        <h2>Direct messages</h2>
        <button
          type="button"
          className="row"
          aria-current={!channel}
          onClick={() => select({ channel: 'dm' })}
        >
          <ChannelIcon />
          <span>{state.bot.name}</span>
        </button>
      </div>
      <div className="note">
        <p>This stand-in for Discord runs on your computer. The bot in it is the real one.</p>
        {state.webUrl && (
          <a
            className="button primary"
            href={new URL('/dashboard', state.webUrl).href}
            target="_blank"
            rel="noreferrer"
          >
            Open the dashboard <ArrowUpRight />
          </a>
        )}
      </div>
    </nav>
  );
}
