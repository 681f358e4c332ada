import { GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { z } from 'zod';
import { ControlError } from '../world/errors';
import { announceGuild } from '../world/guilds';
import { announce } from '../world/messages';
import { BOT } from '../world/seed';
import { control, inGuild, ref } from './control';
import { findGuild, findMessage } from './find';

const pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source);
  } catch {
    context.addIssue('Not a regular expression');
    return z.NEVER;
  }
});

const privilegedIntent = z.enum(['MessageContent', 'GuildMembers', 'GuildPresences']);
export type PrivilegedIntent = z.output<typeof privilegedIntent>;
export const intentBits = (names: readonly PrivilegedIntent[]) =>
  names.reduce((all, name) => all | Intent[name], 0);

const positive = z.number().positive().optional();

export const faultControls = {
  /** Closes every connection. Events until the bot resumes are replayed, unless `resumable` is false. */
  dropGateway: control(
    { resumable: z.boolean().default(true), stayDown: z.boolean().default(false) },
    ({ gateway }, input) => gateway.drop(input),
  ),

  restoreGateway: control({}, ({ gateway }) => gateway.restore()),

  /** Sends a message's event again, or with no `messageId` the latest event of that name. */
  repeatEvent: control(
    {
      messageId: ref.optional(),
      event: ref.default('MESSAGE_CREATE'),
      times: z.int().min(1).max(1000).default(1),
    },
    ({ world, gateway }, { messageId, event, times }) => {
      const latest = gateway.latest.get(event);
      for (let sent = 0; sent < times; sent++) {
        if (messageId && (event === 'MESSAGE_CREATE' || event === 'MESSAGE_UPDATE')) {
          announce(world, event, findMessage(world, messageId, { evenDeleted: true }));
        } else if (latest) world.emit('event', latest);
        else throw new ControlError(404, `No ${event} event has been sent yet.`);
      }
    },
  ),

  setOutage: control({ ...inGuild, down: z.boolean() }, ({ world }, input) => {
    const guild = findGuild(world, input.guild);
    if (input.down) {
      world.dispatch(guild, {
        name: 'GUILD_DELETE',
        data: { id: guild.id, unavailable: true },
        intent: Intent.Guilds,
      });
    }
    guild.unavailable = input.down;
    if (!input.down) announceGuild(world, guild);
  }),

  /** Fails the next `times` REST requests whose method and path (a regular expression) match. */
  failRequests: control(
    {
      status: z.int().min(400).max(599),
      code: z.int().default(0),
      times: z.int().min(1).default(1),
      method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).optional(),
      path: pattern.optional(),
      /** Null makes a 429 a block of the address, which names no wait. */
      retryAfter: z.number().min(0).nullable().default(0.2),
      shared: z.boolean().default(false),
      global: z.boolean().default(false),
      afterEffect: z.boolean().default(false),
    },
    ({ traffic }, fault) => {
      traffic.faults.push(fault);
    },
  ),

  clearFailures: control({}, ({ traffic }) => {
    traffic.faults = [];
  }),

  /** Changes the options that the sandbox was started with. */
  configure: control(
    {
      webUrl: z.url().optional(),
      rateLimits: z.union([z.boolean(), z.strictObject({ global: positive, routes: positive })]).optional(),
      privilegedIntents: z.array(privilegedIntent).optional(),
      interactionDeadlineMs: positive,
      tokenLifetimeSeconds: positive,
      renameWindowSeconds: positive,
      interactionsEndpointUrl: z.url().nullish(),
      ownerHasTwoFactor: z.boolean().optional(),
      sessions: z.strictObject({ remaining: z.int().min(0), resetAfterMs: z.int().min(1) }).optional(),
    },
    ({ world, traffic, gateway }, input) => {
      const { settings } = world;
      traffic.limits = input.rateLimits ?? traffic.limits;
      settings.webUrl = input.webUrl ?? settings.webUrl;
      settings.interactionDeadlineMs = input.interactionDeadlineMs ?? settings.interactionDeadlineMs;
      settings.tokenLifetimeSeconds = input.tokenLifetimeSeconds ?? settings.tokenLifetimeSeconds;
      settings.renameWindowSeconds = input.renameWindowSeconds ?? settings.renameWindowSeconds;
      if (input.interactionsEndpointUrl !== undefined)
        settings.interactionsEndpointUrl = input.interactionsEndpointUrl;
      if (input.ownerHasTwoFactor !== undefined) world.user(BOT.id).hasTwoFactor = input.ownerHasTwoFactor;
      if (input.sessions) gateway.sessionLimit.set(input.sessions.remaining, input.sessions.resetAfterMs);
      if (input.privilegedIntents) settings.allowedIntents = intentBits(input.privilegedIntents);
    },
  ),
};
