import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { Grant, Guild, User } from './model';
import type { World } from './world';

const stateSchema = z.object({
  version: z.literal(1),
  users: z.array(
    z.custom<User>((user) => z.object({ id: z.string(), name: z.string() }).safeParse(user).success),
  ),
  guilds: z.array(
    z
      .custom<Guild>(
        (guild) =>
          z.object({ roles: z.array(z.object({})), channels: z.array(z.object({})) }).safeParse(guild)
            .success,
      )
      // An older file has neither.
      .transform((guild) => ({ ...guild, bans: guild.bans ?? {}, webhooks: guild.webhooks ?? [] })),
  ),
  grants: z.array(z.custom<Grant>()),
});

export function readState(file: string): z.infer<typeof stateSchema> | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return stateSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (cause) {
    throw new Error(`The sandbox cannot read ${file}; delete that file to start with fresh servers.`, {
      cause,
    });
  }
}

/** Thread titles and nicknames are text that people typed, so like messages they stay in memory. */
function withoutTypedText(guild: Guild): Guild {
  const members = Object.values(guild.members).map((member) => [member.userId, { ...member, nick: null }]);
  const channels = guild.channels
    .filter(({ thread }) => !thread)
    .map((channel) => ({ ...channel, lastMessageId: undefined, renamedAt: undefined }));
  return { ...guild, channels, members: Object.fromEntries(members), unavailable: undefined };
}

/** Saves after each lasting change. Returns a function that writes anything still pending. */
export function keepState(world: World, file: string): () => void {
  let pending = false;
  const flush = () => {
    if (!pending) return;
    pending = false;
    const guilds = [...world.guilds.values()].map(withoutTypedText);
    const state = { version: 1, users: [...world.users.values()], guilds, grants: world.grants };
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(`${file}.tmp`, JSON.stringify(state), { mode: 0o600, flush: true });
      renameSync(`${file}.tmp`, file);
    } catch (error) {
      process.emitWarning(`The sandbox could not save ${file}: ${(error as Error).message}`);
    }
  };
  world.on('structure', () => {
    if (!pending) setImmediate(flush);
    pending = true;
  });
  return flush;
}
