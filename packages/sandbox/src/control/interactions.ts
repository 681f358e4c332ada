import { ApplicationCommandType, ComponentType, InteractionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Component, flatten } from '../schemas/components';
import { ControlError } from '../world/errors';
import { interact } from '../world/interactions';
import type { Channel, Interaction, User } from '../world/model';
import { messagePayload } from '../world/payloads';
import { can, permissionsOf } from '../world/permissions';
import { BOT } from '../world/seed';
import type { World } from '../world/world';
import { buildOptions, optionsSchema, Resolver } from './command-options';
import { type Context, control, inGuild, ref } from './control';
import { admit, findMessage, findPerson, findPlace, requireSight } from './find';
import { type Answer, answerOf } from './views';

const actor = { author: ref, strict: z.boolean().default(false) };
const commandShape = {
  ...inGuild,
  ...actor,
  name: ref,
  channel: ref.default('general'),
  options: optionsSchema,
};
/** `force` uses a component that the person could not see or press, as a forged client might. */
const componentShape = { ...actor, messageId: ref, force: z.boolean().default(false) };

function start(
  { world, gateway }: Context,
  what: Pick<Interaction, 'type' | 'user' | 'channel' | 'source'>,
  data: object,
) {
  const guild = world.guildOf(what.channel);
  if (guild && !(BOT.id in guild.members)) throw new ControlError(409, `The bot is not in ${guild.name}.`);
  if (!gateway.connected().some((session) => session.serves(guild?.id))) {
    throw new ControlError(409, 'The bot is not connected.');
  }
  if (world.settings.interactionsEndpointUrl)
    throw new ControlError(
      504,
      'The application did not respond: its commands go to its Interactions Endpoint URL.',
    );
  return interact(world, what, data);
}

/** The command, if Discord offers it to this person here. */
function findCommand(
  world: World,
  user: User,
  channel: Channel,
  wanted: { name?: string; type: number; strict: boolean },
) {
  const guild = world.guildOf(channel);
  const shown = wanted.type === ApplicationCommandType.ChatInput ? `/${wanted.name}` : `"${wanted.name}"`;
  const known = [guild?.id ?? '', 'global'].flatMap((scope) => world.commands.get(scope) ?? []);
  const command = known.find(({ name, type }) => name === wanted.name && type === wanted.type);
  if (!command) throw new ControlError(404, `The bot has not registered ${shown}.`);
  if (command.contexts && !command.contexts.includes(guild ? 0 : 1)) {
    throw new ControlError(403, `${shown} is not offered ${guild ? 'in servers' : 'in DMs'}.`);
  }
  admit(world, channel, user, wanted.strict);
  requireSight(world, channel, user);
  if (guild && command.default_member_permissions !== null && !can(guild, user.id, 'Administrator')) {
    const needed = BigInt(command.default_member_permissions);
    if (!needed || needed & ~permissionsOf(guild, user.id, channel)) {
      throw new ControlError(403, `Discord hides ${shown} from ${user.name}.`);
    }
  }
  return command;
}

function invoke(context: Context, input: z.output<z.ZodObject<typeof commandShape>>, focused?: string) {
  const { world } = context;
  const user = findPerson(world, input.author);
  const channel = findPlace(world, user, input);
  const [name, ...path] = input.name.trim().replace(/^\//, '').split(/\s+/);
  const command = findCommand(world, user, channel, {
    ...input,
    name,
    type: ApplicationCommandType.ChatInput,
  });
  const resolver = new Resolver(world, channel, user);
  const options = buildOptions(resolver, command.options ?? [], path, input.options, focused);
  const type = focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand;
  const data = {
    id: command.id,
    name,
    type: 1,
    guild_id: command.guild_id,
    options,
    resolved: resolver.resolved,
  };
  return start(context, { type, user, channel }, data);
}

function chosenValues(resolver: Resolver, menu: Component, values: string[]): string[] {
  const [min, max] = [menu.required === false ? 0 : (menu.min_values ?? 1), menu.max_values ?? 1];
  if (values.length < min || values.length > max)
    throw new ControlError(400, `Choose from ${min} to ${max} values.`);
  return values.map((value) => {
    if (menu.type === ComponentType.UserSelect) return resolver.user(value);
    if (menu.type === ComponentType.RoleSelect) return resolver.role(value);
    if (menu.type === ComponentType.MentionableSelect) return resolver.mentionable(value);
    if (menu.type === ComponentType.ChannelSelect) return resolver.channel(value);
    const option = menu.options?.find((it) => it.value === value || it.label === value);
    if (!option) throw new ControlError(400, `The menu has no option "${value}".`);
    return option.value;
  });
}

async function press(
  context: Context,
  input: z.output<z.ZodObject<typeof componentShape>>,
  wanted: string | undefined,
  values?: string[],
): Promise<Answer> {
  const { world } = context;
  const user = findPerson(world, input.author);
  const source = findMessage(world, input.messageId);
  const { channel } = source;
  const candidates = flatten(source.components).filter(
    ({ type, custom_id }) => custom_id && (type === ComponentType.Button) === !values,
  );
  const component = candidates.find((it) => !wanted || it.custom_id === wanted || it.label === wanted);
  if (!component) {
    const names = candidates.map((it) => it.label ?? it.custom_id).join(', ') || 'none';
    throw new ControlError(
      404,
      `That message has no ${values ? 'menu' : 'button'} "${wanted ?? ''}". It has: ${names}.`,
    );
  }
  admit(world, channel, user, input.strict);
  if (!input.force) {
    requireSight(world, channel, user);
    if ((source.visibleTo ?? user.id) !== user.id)
      throw new ControlError(403, `${user.name} cannot see that message.`);
    if (component.disabled) throw new ControlError(409, 'That component is disabled.');
  }
  const resolver = new Resolver(world, channel, user);
  const chosen = values && { values: chosenValues(resolver, component, values), resolved: resolver.resolved };
  const data = {
    id: component.id,
    custom_id: component.custom_id,
    component_type: component.type,
    ...chosen,
  };
  return answerOf(
    world,
    await start(context, { type: InteractionType.MessageComponent, user, channel, source }, data),
  );
}

type Fields = Record<string, string | string[]>;

function fillIn(resolver: Resolver, row: Component, fields: Fields): object {
  const input = row.component ?? row.components?.[0];
  if (!input) return { type: row.type, id: row.id };
  const label = row.label ?? input.label ?? '';
  const given = fields[input.custom_id ?? ''] ?? fields[label];
  const filled: Record<string, unknown> = { type: input.type, id: input.id, custom_id: input.custom_id };
  if (input.type === ComponentType.TextInput) {
    const value = String(given ?? input.value ?? '');
    const [min, max] = [Math.max(1, input.min_length ?? 1), input.max_length ?? 4000];
    if ((value || input.required !== false) && (value.length < min || value.length > max)) {
      throw new ControlError(400, `"${label}" takes ${min} to ${max} characters.`);
    }
    filled.value = value;
  } else {
    filled.values = chosenValues(resolver, input, [given ?? []].flat());
  }
  return {
    type: row.type,
    id: row.id,
    ...(row.component ? { component: filled } : { components: [filled] }),
  };
}

export const interactionControls = {
  runCommand: control(commandShape, async (context, input) =>
    answerOf(context.world, await invoke(context, input)),
  ),

  /** From a message's right-click menu. The message comes without its author's roles. */
  runMessageCommand: control({ ...actor, name: ref, messageId: ref }, async (context, input) => {
    const { world } = context;
    const [user, message] = [findPerson(world, input.author), findMessage(world, input.messageId)];
    const { channel } = message;
    const { id, name, type } = findCommand(world, user, channel, {
      ...input,
      type: ApplicationCommandType.Message,
    });
    const resolved = { messages: { [message.id]: messagePayload(world, message) } };
    const data = { id, name, type, target_id: message.id, resolved };
    return answerOf(
      world,
      await start(context, { type: InteractionType.ApplicationCommand, user, channel }, data),
    );
  }),

  autocomplete: control({ ...commandShape, focused: ref }, async (context, input) => {
    const { choices = [] } = await invoke(context, input, input.focused);
    return choices;
  }),

  /** `button` is a label or a custom id. */
  clickButton: control({ ...componentShape, button: ref }, (context, input) =>
    press(context, input, input.button),
  ),

  selectOptions: control(
    { ...componentShape, menu: ref.optional(), values: z.array(ref) },
    (context, input) => press(context, input, input.menu, input.values),
  ),

  /** Submits the modal that the bot last opened for this person. `fields` go by label or custom id. */
  submitModal: control(
    { ...actor, fields: z.record(z.string(), z.union([z.string(), z.array(z.string())])).default({}) },
    async (context, input) => {
      const { world } = context;
      const user = findPerson(world, input.author);
      const opener = [...world.interactions.values()].findLast((it) => it.modal && it.user.id === user.id);
      if (!opener?.modal) throw new ControlError(409, `${user.name} has no modal open.`);
      const { channel, source, modal } = opener;
      const known = flatten(modal.components).flatMap((it) => [it.custom_id ?? [], it.label ?? []].flat());
      const unknown = Object.keys(input.fields).find((name) => !known.includes(name));
      if (unknown)
        throw new ControlError(400, `The modal has no field "${unknown}". It has: ${known.join(', ')}.`);
      admit(world, channel, user, input.strict);
      const resolver = new Resolver(world, channel, user);
      const components = modal.components.map((row) => fillIn(resolver, row, input.fields));
      opener.modal = undefined;
      const data = { custom_id: modal.custom_id, components, resolved: resolver.resolved };
      return answerOf(
        world,
        await start(context, { type: InteractionType.ModalSubmit, user, channel, source }, data),
      );
    },
  ),
};
