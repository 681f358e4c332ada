import { randomInt } from 'node:crypto';
import {
  diagnose,
  type GuildConfig,
  type HiddenChannel,
  joinWording,
  type Logger,
  type Outcome,
  PRODUCT_NAME,
  sessionShortage,
  shardOf,
  withHidden,
  within,
} from '@bleep/core';
import {
  type APIGuildChannel,
  type APIMessage,
  DiscordAPIError,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  Routes,
} from 'discord.js';
import type { DiscordApi } from './discord/api';
import { createClient, explainFailure } from './discord/client';
import { hiddenAmong } from './discord/hidden';
import { attempt, explain } from './discord/outcomes';
import { createDiscordPort } from './discord/port';
import { post } from './discord/post';
import { fetchGateway } from './discord/session-limit';
import { COLORS } from './support/format';

const TYPING_MS = 120_000;

export interface ProbeOptions {
  api: DiscordApi;
  logger: Logger;
  channelId: string;
  readConfig(guildId: string): Promise<GuildConfig>;
  /** Asks the operator to type the code word in the channel. */
  ask(code: string, withinMs: number): void;
  /** No detail holds a name, an id or a message's text. */
  report(subject: string, outcome: 'ok' | 'warning' | 'failed', detail: string): void;
}

type Report = ProbeOptions['report'];

function reportStep(report: Report, subject: string, outcome: Outcome, done: string): void {
  if (outcome.state === 'done') report(subject, 'ok', done);
  else report(subject, outcome.state === 'failed' ? 'failed' : 'warning', joinWording(explain(outcome)));
}

/** Listens on the guild's shard for the code word. Undefined, with the reason reported, if it cannot connect. */
async function listenForCode(options: ProbeOptions, guildId: string) {
  const { api, logger, channelId, report } = options;
  const gateway = await fetchGateway(api);
  const shortage = sessionShortage(gateway.session_start_limit, 1);
  if (shortage) return void report('Gateway', 'failed', shortage);
  const shards = { ids: [shardOf(guildId, gateway.shards)], total: gateway.shards };
  const { client, connect } = createClient({ api }, shards, logger);
  const code = `${PRODUCT_NAME.toLowerCase()}-${randomInt(100_000, 1_000_000)}`;
  let hidden: HiddenChannel[] = [];
  let sawBlank = false;
  const typed = new Promise<APIMessage>((resolve) =>
    client.on(Events.Raw, ({ t: type, d: data }: GatewayDispatchPayload) => {
      if (type === GatewayDispatchEvents.GuildCreate && data.id === guildId)
        hidden = hiddenAmong(data.channels ?? []);
      // Discord shows a bot its own messages whatever the intents, so only a person's proves anything.
      if (type !== GatewayDispatchEvents.MessageCreate || data.channel_id !== channelId || data.author.bot)
        return;
      if (data.content.trim().toLowerCase() === code) resolve(data);
      sawBlank ||= !data.content;
    }),
  );
  try {
    await connect();
    report('Gateway', 'ok', 'It connected, with the intents that the bot uses.');
    options.ask(code, TYPING_MS);
    const message = await within(TYPING_MS, typed, undefined);
    const why = sawBlank
      ? 'Only messages without text arrived, so turn on Message Content Intent in the developer portal.'
      : 'The code word did not arrive. Type it alone, in that channel.';
    report('Message', message ? 'ok' : 'failed', message ? 'The code word arrived, with its content.' : why);
    return { message, hidden };
  } finally {
    await client.destroy();
  }
}

async function tryLogEntry({ api, report }: ProbeOptions, channelId: string, where: string): Promise<void> {
  const rest = api.rest({ priority: 'action' });
  const embed = {
    title: 'A test entry',
    description: 'From `bleep doctor`. It removes itself.',
    color: COLORS.plain,
  };
  const step = await attempt(undefined, async () => {
    const { id } = await post(rest, channelId, { embeds: [embed] });
    await rest.delete(Routes.channelMessage(channelId, id));
  });
  reportStep(report, 'Log entry', step, `It was posted in ${where}, and removed.`);
}

async function checkPermissions(
  { api, report }: ProbeOptions,
  guildId: string,
  config: GuildConfig,
  hidden: HiddenChannel[],
) {
  const layout = withHidden(await createDiscordPort(api).fetchLayout(guildId), hidden);
  const numbered = <Named>(all: Named[], noun: string) =>
    all.map((one, index) => ({ ...one, name: `${noun}-${index + 1}` }));
  const unnamed = {
    ...layout,
    channels: numbered(layout.channels, 'channel'),
    roles: numbered(layout.roles, 'role'),
  };
  const problems = diagnose(guildId, unnamed, config);
  for (const { level, message } of problems)
    report('Permissions', level === 'error' ? 'failed' : 'warning', message);
  if (!problems.length) report('Permissions', 'ok', "The bot has each one that this server's settings need.");
}

/** Tries the installation in one channel of a real server. It deletes only the code word, and its own entry. */
export async function probeChannel(options: ProbeOptions): Promise<void> {
  const { api, channelId, report } = options;
  const rest = api.rest({ priority: 'action' });
  const channel = (await rest.get(Routes.channel(channelId)).catch((error) => {
    if (!(error instanceof DiscordAPIError) || error.status === 401) throw explainFailure(error, options);
  })) as APIGuildChannel | undefined;
  const guildId = channel?.guild_id;
  if (!guildId)
    return report(
      'Channel',
      'failed',
      "The bot sees no server's channel with that id, so check the id and give it View Channels there.",
    );

  const config = await options.readConfig(guildId);
  const { message, hidden = [] } = (await listenForCode(options, guildId)) ?? {};
  if (message) {
    const reason = `${PRODUCT_NAME}: bleep doctor`;
    const step = await attempt(undefined, () =>
      rest.delete(Routes.channelMessage(channelId, message.id), { reason }),
    );
    reportStep(report, 'Deletion', step, 'The code word was deleted.');
  }
  const logId = config.settings.log_channel_id;
  await tryLogEntry(
    options,
    logId ?? channelId,
    logId ? 'the log channel' : 'that channel, for want of a log channel',
  );
  await checkPermissions(options, guildId, config, hidden);
}
