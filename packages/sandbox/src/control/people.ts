import { Locale } from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from '../schemas/common';
import { ControlError } from '../world/errors';
import { addMember, banUser, liftBan, memberChanged, removeMember } from '../world/guilds';
import { newId } from '../world/ids';
import { newUser } from '../world/seed';
import { control, inGuild, ref } from './control';
import { findGuild, findMember, findPerson, findRole, findUser, refuseBanned } from './find';

export const peopleControls = {
  /** Joins a guild. A name that nobody has yet makes a new person. */
  join: control(
    { ...inGuild, person: text(2, 32), roles: z.array(ref).default([]), bot: z.boolean().optional() },
    ({ world }, input) => {
      const guild = findGuild(world, input.guild);
      const roles = input.roles.map((role) => findRole(guild, role).id);
      const known = [...world.users.values()].find(
        ({ id, name }) => id === input.person || name.toLowerCase() === input.person.toLowerCase(),
      );
      const user = known
        ? findPerson(world, known.id)
        : { ...newUser(newId(), input.person), bot: input.bot };
      refuseBanned(guild, user);
      world.users.set(user.id, user);
      if (!(user.id in guild.members)) addMember(world, guild, user, roles);
      return { id: user.id };
    },
  ),

  leave: control({ ...inGuild, person: ref }, ({ world }, input) => {
    const [guild, user] = [findGuild(world, input.guild), findPerson(world, input.person)];
    findMember(guild, user);
    if (user.id === guild.ownerId) throw new ControlError(400, 'An owner cannot leave their own guild.');
    removeMember(world, guild, user);
  }),

  /** By a moderator's hand. */
  ban: control({ ...inGuild, person: ref, reason: text(1, 512).optional() }, ({ world }, input) => {
    const [guild, user] = [findGuild(world, input.guild), findPerson(world, input.person)];
    if (user.id === guild.ownerId) throw new ControlError(400, 'An owner cannot be banned.');
    banUser(world, guild, user, input.reason);
  }),

  liftBan: control({ ...inGuild, person: ref }, ({ world }, input) => {
    const [guild, user] = [findGuild(world, input.guild), findPerson(world, input.person)];
    if (!guild.bans[user.id]) throw new ControlError(404, `${user.name} is not banned from ${guild.name}.`);
    liftBan(world, guild, user);
  }),

  /** `roles` replaces all the member's roles, and `timeoutUntil: null` ends a timeout. */
  editMember: control(
    {
      ...inGuild,
      person: ref,
      roles: z.array(ref).optional(),
      nick: text(1, 32).nullish(),
      timeoutUntil: z.iso.datetime({ offset: true }).nullish(),
    },
    ({ world }, input) => {
      const guild = findGuild(world, input.guild);
      const member = findMember(guild, findUser(world, input.person));
      if (input.roles) member.roles = input.roles.map((role) => findRole(guild, role).id);
      if (input.nick !== undefined) member.nick = input.nick;
      if (input.timeoutUntil !== undefined) member.timeoutUntil = input.timeoutUntil;
      memberChanged(world, guild, member);
    },
  ),

  editPerson: control(
    {
      person: ref,
      closedDms: z.boolean().optional(),
      displayName: text(1, 32).optional(),
      locale: z.enum(Locale).optional(),
    },
    ({ world }, input) => {
      const user = findPerson(world, input.person);
      user.closedDms = input.closedDms ?? user.closedDms;
      user.locale = input.locale ?? user.locale;
      user.displayName = input.displayName ?? user.displayName;
      world.changed();
    },
  ),

  /** Ends a person's access tokens. With `revoke`, their refresh tokens go too. */
  expireTokens: control({ person: ref, revoke: z.boolean().default(false) }, ({ world }, input) => {
    const { id } = findPerson(world, input.person);
    for (const grant of world.grants) if (grant.userId === id) grant.expiresAt = 0;
    if (input.revoke) world.grants = world.grants.filter(({ userId }) => userId !== id);
    world.changed();
  }),
};
