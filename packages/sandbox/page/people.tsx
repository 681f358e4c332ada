import { Avatar } from './avatar';
import { peopleOf, type Scene, useScene } from './scene';

function standingOf({ guild }: Scene, id: string): { text: string; isPunished?: boolean } {
  const member = guild.members.find((it) => it.id === id);
  if (!member) return { text: guild.banned.includes(id) ? 'Banned' : 'Kicked', isPunished: true };
  if (member.timeoutUntil) return { text: 'Timed out', isPunished: true };
  if (id === guild.ownerId) return { text: 'Owns the server' };
  if (member.nick) return { text: `Nickname: ${member.nick}` };
  const roles = guild.roles.filter((role) => member.roles.includes(role.id)).map(({ name }) => name);
  return { text: roles.length ? `${roles.join(', ')} role` : 'No roles' };
}

export function People() {
  const scene = useScene();
  const { state, guild, person, select } = scene;
  return (
    <section className="speakers">
      <h2>Speak as</h2>
      {peopleOf(state, guild).map(({ id, name }) => {
        const { text, isPunished } = standingOf(scene, id);
        return (
          <button
            key={id}
            type="button"
            className="row"
            aria-current={id === person.id}
            onClick={() => select({ person: name })}
          >
            <Avatar id={id} name={name} />
            <span>
              <b>{name}</b> <small className={isPunished ? 'punished' : undefined}>{text}</small>
            </span>
          </button>
        );
      })}
    </section>
  );
}
