import type { DiscordPort, GuildLayout } from '../discord-port';
import type { StoredStepCall } from '../enforcement/actions';
import type { FollowUpKind, Outcome } from '../enforcement/step';
import { appealOf, CHANNEL_TYPES, INVITE_PERMISSIONS, permissionMask } from '../shared';

export const IDS = {
  general: '1200000000000000101',
  logs: '1200000000000100102',
  voice: '1200000000000200103',
  category: '1200000000000300104',
  trusted: '1200000000000400201',
  botRole: '1200000000000500202',
  bot: '1200000000000600301',
  member: '1200000000000700302',
  owner: '1200000000000800303',
} as const;

let lastId = 1_300_000_000_000_000_000n;

/** A new id each time, so that tests share a database without meeting. */
export function newId(): string {
  lastId += 1n << 22n;
  return String(lastId);
}

export function sampleLayout(guildId: string): GuildLayout {
  const channel = (
    name: 'general' | 'logs' | 'voice' | 'category',
    type: number,
    parent_id: string | null,
  ) => ({
    id: IDS[name],
    name,
    type,
    parent_id,
    overwrites: [],
  });
  const role = { color: 0, permissions: 0n, managed: false };
  return {
    channels: [
      channel('category', CHANNEL_TYPES.category, null),
      channel('voice', CHANNEL_TYPES.voice, IDS.category),
      channel('general', CHANNEL_TYPES.text, IDS.category),
      channel('logs', CHANNEL_TYPES.text, null),
    ],
    roles: [
      { ...role, id: guildId, name: '@everyone', position: 0 },
      { ...role, id: IDS.trusted, name: 'Trusted', position: 1 },
      {
        ...role,
        id: IDS.botRole,
        name: 'Bleep',
        position: 2,
        managed: true,
        permissions: permissionMask(INVITE_PERMISSIONS),
      },
    ],
    ownerId: IDS.owner,
    bot: { id: IDS.bot, roleIds: [IDS.botRole] },
  };
}

/** For core's own tests. All that speaks to Discord is tested against the sandbox instead. */
export function createFakeDiscord() {
  const lifted: { guildId: string; userId: string; until?: Date }[] = [];
  const posted: { channelId: string; content: string; name: string; data: Uint8Array }[] = [];
  const told: string[] = [];
  /** What a kind of step answers in place of succeeding. */
  const outcomes: Partial<Record<FollowUpKind, Outcome>> = {};

  async function followUp({
    step,
    place,
    violation,
    timeoutUntil,
  }: StoredStepCall<unknown>): Promise<Outcome> {
    const outcome = outcomes[step.kind as FollowUpKind];
    if (outcome) return outcome;
    if (step.kind === 'answer') told.push(appealOf(violation) ?? '');
    else lifted.push({ guildId: place.guild_id, userId: place.user_id, until: timeoutUntil ?? undefined });
    return { state: 'done' };
  }

  const port: DiscordPort = {
    fetchLayout: async (guildId) => sampleLayout(guildId),
    fetchChannel: async (guildId, id) => sampleLayout(guildId).channels.find((channel) => channel.id === id),
    fetchRoleMemberCounts: async () => ({ [IDS.trusted]: 1, [IDS.botRole]: 1 }),
    fetchKeywordRules: async () => [],
    findMembers: async () => [{ id: IDS.member, name: 'member', isOwner: false, roleIds: [] }],
    fetchMember: async (_guildId, id) =>
      id === IDS.member ? { name: 'member', avatar: null, roleIds: [], timeoutUntil: null } : undefined,
    followUps: { unlock: followUp, untimeout: followUp, unban: followUp, answer: followUp },
    openHistory: async () => ({ page: async () => ({ messages: [] }), rolesOf: async () => [] }),
    fetchMessage: async () => undefined,
    async answerErasure(_guildId, _userId, isErased) {
      told.push(isErased ? 'erased' : 'kept');
      return { state: 'done' };
    },
    postFile: async (channelId, message) => void posted.push({ channelId, ...message }),
  };
  return { ...port, lifted, posted, told, outcomes };
}
