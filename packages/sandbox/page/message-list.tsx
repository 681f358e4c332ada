import { Message } from './message';
import { CHANNEL, type Scene, useScene } from './scene';

function introduction({ channel, state, person }: Scene): [title: string, text: string] {
  const bot = state.bot.name;
  if (!channel) return [`${person.name} and ${bot}`, `Direct messages from ${bot} arrive here.`];
  if (channel.type === CHANNEL.forum) return [channel.name, 'Type a title below to start a post.'];
  if (channel.name !== 'general') return [`#${channel.name}`, 'This is the start of the channel.'];
  return [
    `Try to get one past ${bot}`,
    'Swear as member, in any disguise you like, and watch what happens. Owners and moderators are never filtered: switch to owner and type / to set the bot up.',
  ];
}

export function MessageList() {
  const scene = useScene();
  const { channel, person, messages } = scene;
  const [title, text] = introduction(scene);
  const canRead = !channel || channel.viewers.includes(person.name);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div className="messages" role="log" aria-label="Messages" tabIndex={0}>
      <div>
        <div className="welcome">
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {canRead && messages.map((message) => <Message key={message.id} message={message} />)}
      </div>
    </div>
  );
}
