import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import type { CommandOption } from '../schemas/commands';
import { ControlError } from '../world/errors';
import { MAX_FILE_BYTES } from '../world/interactions';
import type { Channel, User } from '../world/model';
import { channelPayload, partialMemberPayload, rolePayload, userPayload } from '../world/payloads';
import { permissionsOf } from '../world/permissions';
import type { World } from '../world/world';
import { storeUpload } from './compose';
import { fileSchema } from './control';
import { findRole, findUser, pick } from './find';

/** Options by name, or Discord's own list of `{ name, value }`. */
export const optionsSchema = z
  .union([z.array(z.object({ name: z.string(), value: z.unknown() })), z.record(z.string(), z.unknown())])
  .nullish()
  .transform(
    (given): Record<string, unknown> =>
      Array.isArray(given)
        ? Object.fromEntries(given.map(({ name, value }) => [name, value]))
        : (given ?? {}),
  );

const refuse = (option: CommandOption, problem: string) =>
  new ControlError(400, `Option "${option.name}" ${problem}.`);

/** Turns names into ids, and collects the objects that Discord sends along as `resolved`. */
export class Resolver {
  readonly resolved: Record<string, Record<string, unknown>> = {};

  constructor(
    private readonly world: World,
    private readonly place: Channel,
    private readonly author: User,
  ) {}

  user(ref: string): string {
    const user = findUser(this.world, ref);
    const guild = this.world.guildOf(this.place);
    const member = guild?.members[user.id];
    if (guild && member) {
      const permissions = String(permissionsOf(guild, user.id, this.place));
      this.#add('members', user.id, { ...partialMemberPayload(member), permissions });
    }
    return this.#add('users', user.id, userPayload(user));
  }

  role(ref: string): string {
    const role = findRole(this.#guild(), ref);
    return this.#add('roles', role.id, rolePayload(role));
  }

  mentionable(ref: string): string {
    const isRole = this.#guild().roles.some(({ id, name }) => id === ref || name === ref);
    return isRole ? this.role(ref) : this.user(ref);
  }

  channel(ref: string, types?: number[]): string {
    const guild = this.#guild();
    const channel = pick('channel', guild.channels, ref);
    if (types?.length && !types.includes(channel.type)) {
      throw new ControlError(400, `#${channel.name} is not a kind of channel that can be chosen here.`);
    }
    const permissions = String(permissionsOf(guild, this.author.id, channel));
    return this.#add('channels', channel.id, { ...channelPayload(this.world, channel), permissions });
  }

  /** A file is `{ filename, content }`; a bare string or any other object is the content of a JSON file. */
  attachment(option: CommandOption, value: unknown): string {
    const isFile = typeof value === 'object' && value !== null && 'filename' in value;
    const content = typeof value === 'string' ? value : JSON.stringify(value);
    const file = fileSchema.safeParse(isFile ? value : { filename: 'upload.json', content });
    if (!file.success) throw refuse(option, 'takes a file as { filename, content }');
    if (Buffer.byteLength(file.data.content, file.data.encoding) > MAX_FILE_BYTES)
      throw refuse(option, 'is over 10 MiB');
    const attachment = storeUpload(this.world, this.place, file.data);
    return this.#add('attachments', attachment.id, attachment);
  }

  #guild() {
    const guild = this.world.guildOf(this.place);
    if (!guild) throw new ControlError(400, 'A DM has no roles or channels to choose from.');
    return guild;
  }

  #add(kind: string, id: string, payload: unknown): string {
    this.resolved[kind] = { ...this.resolved[kind], [id]: payload };
    return id;
  }
}

function checkRange(option: CommandOption, value: number, min: number, max: number, unit = ''): void {
  if (value < min || value > max) throw refuse(option, `must be from ${min} to ${max}${unit}`);
}

/** Checks a value as Discord's client would before it lets a command be sent. */
function convert(resolver: Resolver, option: CommandOption, value: unknown): string | number | boolean {
  if (option.type === Type.Attachment) return resolver.attachment(option, value);
  if (typeof value === 'object') throw refuse(option, 'takes a string, a number or a boolean');
  const typed = String(value);
  if (option.choices?.length) {
    const choice = option.choices.find(
      (it) => String(it.value) === typed || it.name.toLowerCase() === typed.toLowerCase(),
    );
    if (!choice) throw refuse(option, `must be one of: ${option.choices.map((it) => it.value).join(', ')}`);
    return choice.value;
  }
  switch (option.type) {
    case Type.String:
      checkRange(option, [...typed].length, option.min_length ?? 1, option.max_length ?? 6000, ' characters');
      return typed;
    case Type.Boolean:
      if (!/^(true|false)$/i.test(typed)) throw refuse(option, 'must be true or false');
      return typed.toLowerCase() === 'true';
    case Type.User:
      return resolver.user(typed);
    case Type.Role:
      return resolver.role(typed);
    case Type.Mentionable:
      return resolver.mentionable(typed);
    case Type.Channel:
      return resolver.channel(typed, option.channel_types);
    default: {
      const number = typed.trim() ? Number(typed) : Number.NaN;
      const isWhole = option.type === Type.Integer;
      if (!(isWhole ? Number.isInteger : Number.isFinite)(number)) {
        throw refuse(option, `must be a ${isWhole ? 'whole ' : ''}number`);
      }
      checkRange(option, number, option.min_value ?? -(2 ** 53), option.max_value ?? 2 ** 53);
      return number;
    }
  }
}

/** The wire form of a command's options. `path` names a subcommand; `focused` makes it an autocomplete. */
export function buildOptions(
  resolver: Resolver,
  defined: CommandOption[],
  path: string[],
  given: Record<string, unknown>,
  focused?: string,
): object[] {
  const names = defined.map(({ name }) => name);
  const [step, ...rest] = path;
  if (step !== undefined || defined.some(({ type }) => type <= Type.SubcommandGroup)) {
    const sub = defined.find(({ name, type }) => name === step && type <= Type.SubcommandGroup);
    if (!sub)
      throw new ControlError(400, `Put one of these subcommands after the name: ${names.join(', ')}.`);
    return [
      {
        name: sub.name,
        type: sub.type,
        options: buildOptions(resolver, sub.options ?? [], rest, given, focused),
      },
    ];
  }
  const unknown = [...Object.keys(given), ...(focused ? [focused] : [])].find(
    (name) => !names.includes(name),
  );
  if (unknown !== undefined) {
    throw new ControlError(
      400,
      `There is no option "${unknown}". This command takes: ${names.join(', ') || 'none'}.`,
    );
  }
  return defined.flatMap((option) => {
    const { name, type } = option;
    const value = given[name];
    if (name === focused) {
      if (!option.autocomplete) throw refuse(option, 'has no autocomplete');
      return { name, type, value: String(value ?? ''), focused: true };
    }
    if (value !== undefined && value !== null) return { name, type, value: convert(resolver, option, value) };
    if (option.required && !focused) throw refuse(option, 'is required');
    return [];
  });
}
