import type { ReactNode } from 'react';
import { act } from './api';
import { clockTime, useScene } from './scene';

function Barrier({ text, cure, onCure }: { text: string; cure: string; onCure(): void }) {
  return (
    <div className="banner" role="status">
      <span>{text}</span>
      <button type="button" className="button primary" onClick={onCure}>
        {cure}
      </button>
    </div>
  );
}

/** Shows the composer, or what keeps this person from speaking and a way past it. */
export function Standing({ children }: { children: ReactNode }) {
  const { guild, channel, person, state, attempt, select } = useScene();
  if (!channel) return children;
  const who = { guild: guild.id, person: person.id };
  const member = guild.members.find(({ id }) => id === person.id);
  if (guild.banned.includes(person.id)) {
    const text = `${person.name} is banned from ${guild.name}.`;
    return <Barrier text={text} cure="Lift ban" onCure={() => attempt(act('liftBan', who))} />;
  }
  if (!member) {
    const text = `${person.name} was kicked from ${guild.name}.`;
    return <Barrier text={text} cure="Rejoin" onCure={() => attempt(act('join', who))} />;
  }
  if (member.timeoutUntil) {
    const text = `${person.name} is timed out until ${clockTime(member.timeoutUntil)}.`;
    return (
      <Barrier
        text={text}
        cure="End timeout"
        onCure={() => attempt(act('editMember', { ...who, timeoutUntil: null }))}
      />
    );
  }
  if (!channel.viewers.includes(person.name)) {
    const owner = guild.members.find(({ id }) => id === guild.ownerId)?.name;
    const text = `#${channel.name} is hidden from ${person.name}.`;
    return <Barrier text={text} cure={`Switch to ${owner}`} onCure={() => select({ person: owner })} />;
  }
  return (
    <>
      {!guild.hasBot && (
        <Barrier
          text={`${state.bot.name} is not in this server.`}
          cure="Add it"
          onCure={() => attempt(act('inviteBot', { guild: guild.id }))}
        />
      )}
      {children}
    </>
  );
}
