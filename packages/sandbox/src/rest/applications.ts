import { ApplicationFlags as Flag, GatewayIntentBits as Intent } from 'discord-api-types/v10';
import { MAX_GUILDS_PER_SHARD } from '../gateway/protocol';
import { commandsSchema } from '../schemas/commands';
import { CLIENT_ID } from '../world/credentials';
import { DiscordError, parseBody } from '../world/errors';
import { newId } from '../world/ids';
import { userPayload } from '../world/payloads';
import { BOT, personId } from '../world/seed';
import { type Call, type Route, requireGuild } from './route';

const INTENT_FLAGS = [
  [Intent.MessageContent, Flag.GatewayMessageContentLimited],
  [Intent.GuildMembers, Flag.GatewayGuildMembersLimited],
  [Intent.GuildPresences, Flag.GatewayPresenceLimited],
] as const;

function application({ world }: Call) {
  const { allowedIntents, webUrl, interactionsEndpointUrl = null } = world.settings;
  const flags = INTENT_FLAGS.reduce((all, [intent, flag]) => (allowedIntents & intent ? all | flag : all), 0);
  return {
    id: CLIENT_ID,
    name: BOT.displayName,
    description: '',
    icon: null,
    type: null,
    verify_key: '0'.repeat(64),
    flags,
    flags_new: String(flags),
    bot: userPayload(BOT),
    bot_public: true,
    bot_require_code_grant: false,
    owner: userPayload(world.user(personId('owner'))),
    team: null,
    redirect_uris: webUrl ? [new URL('/auth/discord/callback', webUrl).href] : [],
    interactions_endpoint_url: interactionsEndpointUrl,
    role_connections_verification_url: null,
    approximate_guild_count: world.guildsOf(BOT.id).length,
    approximate_user_install_count: 0,
    approximate_user_authorization_count: world.grants.length,
    explicit_content_filter: 0,
    eligible_oauth2_scopes: [],
  };
}

function commandScope(call: Call): string {
  if (call.params.application !== CLIENT_ID) throw new DiscordError('missingAccess');
  return call.params.guild ? requireGuild(call).id : 'global';
}

function overwriteCommands(call: Call) {
  const { world } = call;
  const scope = commandScope(call);
  const commands = parseBody(commandsSchema, call.body).map((command) => ({
    ...command,
    id:
      world.commands.get(scope)?.find(({ name, type }) => name === command.name && type === command.type)
        ?.id ?? newId(),
    application_id: CLIENT_ID,
    guild_id: call.params.guild,
    version: newId(),
  }));
  world.commands.set(scope, commands);
  world.revision++;
  return commands;
}

export const applicationRoutes: Route[] = [
  { method: 'get', path: '/gateway', auth: 'none', handle: ({ gateway }) => ({ url: gateway.url }) },
  {
    method: 'get',
    path: '/gateway/bot',
    handle: ({ world, gateway }) => ({
      url: gateway.url,
      shards: Math.max(1, Math.ceil(world.guildsOf(BOT.id).length / (MAX_GUILDS_PER_SHARD / 2))),
      session_start_limit: {
        ...gateway.sessionLimit.read(),
        max_concurrency: gateway.traffic.identifyConcurrency,
      },
    }),
  },
  { method: 'get', path: '/applications/@me', handle: application },
  { method: 'get', path: '/oauth2/applications/@me', handle: application },
  ...['/applications/:application/commands', '/applications/:application/guilds/:guild/commands'].flatMap(
    (path): Route[] => [
      { method: 'get', path, handle: (call) => call.world.commands.get(commandScope(call)) ?? [] },
      { method: 'put', path, limit: [5, 5], handle: overwriteCommands },
    ],
  ),
];
