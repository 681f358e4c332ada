import {
  Ban,
  DoorOpen,
  Hash,
  type LucideIcon,
  Pencil,
  Repeat,
  Send,
  Timer,
  TimerOff,
  Trash2,
} from 'lucide-react';
import type { Action } from '../src';
import { channelName, clockTime, personName, type Scene, useScene } from './scene';

function describe(scene: Scene, action: Action): [LucideIcon, string] {
  const [who, where] = [personName(scene, action.userId), `#${channelName(scene, action.channelId)}`];
  const lines: Record<Action['type'], [LucideIcon, string]> = {
    delete: [Trash2, `Deleted a message from ${who}`],
    timeout: [Timer, `Timed ${who} out until ${clockTime(action.until ?? action.at)}`],
    'lift-timeout': [TimerOff, `Lifted the timeout of ${who}`],
    kick: [DoorOpen, `Kicked ${who}`],
    ban: [Ban, `Banned ${who}`],
    'lift-ban': [DoorOpen, `Lifted the ban of ${who}`],
    repost: [Repeat, `Reposted as ${action.username} in ${where}`],
    send: [Send, action.userId ? `Sent ${who} a DM` : `Posted in ${where}`],
    edit: [Pencil, action.guildId ? `Updated its post in ${where}` : 'Updated a DM'],
    nickname: [Pencil, `Changed the nickname of ${who}`],
    'remove-reaction': [Trash2, `Removed a reaction in ${where}`],
    'create-channel': [Hash, `Created ${where}`],
    'edit-channel': [Pencil, `Changed ${where}`],
    'delete-channel': [Trash2, 'Deleted a thread or channel'],
  };
  return lines[action.type];
}

export function Activity() {
  const scene = useScene();
  const { actions, guild, state } = scene;
  const shown = actions.filter(({ own, guildId = guild.id }) => !own && guildId === guild.id).reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section className="activity scroll" aria-label={`What ${state.bot.name} did`} tabIndex={0}>
      <h2>What {state.bot.name} did</h2>
      {shown.length === 0 && <p>Nothing yet. Deletions, reposts and punishments will be listed here.</p>}
      <ol>
        {shown.map((action) => {
          const [Icon, text] = describe(scene, action);
          return (
            <li
              key={`${action.at} ${action.type} ${action.messageId} ${actions.indexOf(action)}`}
              data-type={action.type}
            >
              <Icon />
              <span>{text}</span>
              <time dateTime={action.at}>{clockTime(action.at)}</time>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
