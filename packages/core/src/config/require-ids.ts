import type { Directory } from '../guilds/directory';
import {
  CHANNEL_TYPES,
  EVERYWHERE,
  mapScope,
  Refusal,
  type Scope,
  SETTING_KEYS,
  SETTINGS,
  type Setting,
  type Settings,
  without,
} from '../shared';

function idsIn({ ids }: Setting, value: unknown): string[] {
  const found: string[] = [];
  ids?.map(value, (id) => {
    found.push(id);
    return id;
  });
  return found;
}

/** Refuses an id that the server lacks, unless it is stored already: a deleted channel must not stop a save. */
export async function requireNewIds(
  directory: Directory,
  guildId: string,
  patch: Partial<Settings>,
  stored: Settings,
) {
  for (const key of SETTING_KEYS.filter((key) => key in patch)) {
    const setting = SETTINGS[key];
    const added = without(idsIn(setting, patch[key]), idsIn(setting, stored[key]));
    // One look-up then answers for them all.
    if (added.length > 1) await directory.layout(guildId, { fresh: true });
    for (const id of added) {
      if (setting.ids?.of === 'role') {
        if (id === guildId)
          throw new Refusal(
            'invalid',
            `${setting.label} cannot name @everyone. Choose a role that only some members have.`,
          );
        await directory.requireRole(guildId, id);
        continue;
      }
      const channel = await directory.requireChannel(guildId, id);
      if (setting.ids?.of === 'text channel' && channel.type !== CHANNEL_TYPES.text)
        throw new Refusal('invalid', `${setting.label} must be a text channel.`);
    }
  }
}

/** The same for a list's scope. */
export async function requireScopeIds(
  directory: Directory,
  guildId: string,
  scope: Scope,
  stored = EVERYWHERE,
) {
  const added = mapScope((field) => without(scope[field], stored[field]));
  const channels = [...added.only_channels, ...added.except_channels];
  if (channels.length + added.except_roles.length > 1) await directory.layout(guildId, { fresh: true });
  for (const id of channels) await directory.requireChannel(guildId, id);
  for (const id of added.except_roles) {
    if (id === guildId)
      throw new Refusal(
        'invalid',
        'A list cannot spare @everyone. Choose a role that only some members have.',
      );
    await directory.requireRole(guildId, id);
  }
}
