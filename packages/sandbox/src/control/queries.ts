import { z } from 'zod';
import { messagesIn } from '../world/messages';
import type { Action, Exchange } from '../world/model';
import { BOT } from '../world/seed';
import { control, inGuild, ref } from './control';
import { findChannel, findGuild, findMessage, findPerson, findPlace, findRole, findUser } from './find';
import { guildView, messageView } from './views';

const last = z.coerce.number().int().min(1).default(Number.MAX_SAFE_INTEGER);

export const queries = {
  state: control({}, ({ world, gateway }) => ({
    guilds: [...world.guilds.values()].map((guild) => guildView(world, guild)),
    commands: [...new Set([...world.commands.values()].flat().map(({ name }) => name))],
    people: [...world.users.values()].filter((user) => !user.bot).map(({ id, name }) => ({ id, name })),
    bot: {
      id: BOT.id,
      name: BOT.displayName,
      shards: gateway.connected().map(({ shard }) => shard[0]),
      ...gateway.counts,
    },
    webUrl: world.settings.webUrl,
  })),

  guild: control(inGuild, ({ world }, input) => guildView(world, findGuild(world, input.guild))),

  /** The id that goes with a name: of the person, role or channel if one is given, or else of the guild. */
  idOf: control(
    { ...inGuild, person: ref.optional(), role: ref.optional(), channel: ref.optional() },
    ({ world }, { guild, person, role, channel }): string => {
      if (person) return findUser(world, person).id;
      if (channel) return findChannel(world, { guild, channel }).channel.id;
      return role ? findRole(findGuild(world, guild), role).id : findGuild(world, guild).id;
    },
  ),

  commandDefinitions: control({}, ({ world }) => [...world.commands.values()].flat()),

  actions: control({ last }, ({ world }, input): Action[] => world.actions.slice(-input.last)),

  requests: control({ last }, ({ world }, input): Exchange[] => world.exchanges.slice(-input.last)),

  /** One message, even a deleted one. */
  message: control({ messageId: ref }, ({ world }, { messageId }) =>
    messageView(world, findMessage(world, messageId, { evenDeleted: true })),
  ),

  /** A channel as `viewer` sees it, oldest first. With `channel: 'dm'` it is the viewer's DMs. */
  messages: control(
    {
      ...inGuild,
      channel: ref.default('general'),
      viewer: ref.default('owner'),
      withDeleted: z.union([z.boolean(), z.stringbool()]).default(false),
      last,
    },
    ({ world }, input) => {
      const viewer = findPerson(world, input.viewer);
      return messagesIn(world, findPlace(world, viewer, input))
        .filter(
          ({ deleted, visibleTo = viewer.id }) => visibleTo === viewer.id && (input.withDeleted || !deleted),
        )
        .slice(-input.last)
        .map((message) => messageView(world, message));
    },
  ),
};
