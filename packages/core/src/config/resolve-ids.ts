import type { Directory } from '../guilds/directory';
import {
  CHANNEL_TYPES,
  findList,
  type GuildConfig,
  type ImportPreview,
  isSnowflake,
  type ListContent,
  type ListHeading,
  mapScope,
  type NamedList,
  newList,
  SCOPE_KINDS,
  SETTING_KEYS,
  SETTINGS,
} from '../shared';
import { storable } from '../support/validate';
import { withoutAnyStrayGrades } from './edit';
import type { ConfigFile } from './file-format';

/** Archived threads are looked up one at a time, so a file from another server must not cost hundreds. */
const MAX_LOOKUPS = 25;

/** Whether `written` is what JavaScript (17 digits) or a spreadsheet (15) makes of `id`. */
function isRounded(written: string, id: string): boolean {
  const number = Number(written);
  if (!Number.isInteger(number)) return false;
  if (/^\d{15}0+$/.test(written) || /e/i.test(written)) {
    const cut = Number(id.slice(0, 15).padEnd(id.length, '0'));
    if (number === cut || number === Number(Number(id).toPrecision(15))) return true;
  }
  const wasFloat = /[.e]/i.test(written) || written === String(number) || written === String(BigInt(number));
  return wasFloat && number === Number(id);
}

/** A list of the file is the server's list of that name. */
function withIds(given: (ListHeading & ListContent)[], current: GuildConfig): NamedList[] {
  const lists: NamedList[] = [];
  for (const list of given) {
    const same = findList({ lists }, list.name) ? undefined : findList(current, list.name);
    lists.push({ ...list, id: (same ?? newList([...current.lists, ...lists], list)).id });
  }
  return lists;
}

export interface ResolvedImport extends Pick<ImportPreview, 'missing' | 'repaired'> {
  apply(current: GuildConfig): GuildConfig;
}

/** Fits a file's ids to this server. */
export async function resolveIds(
  directory: Directory,
  guildId: string,
  file: ConfigFile,
): Promise<ResolvedImport> {
  const layout = await directory.layout(guildId, { fresh: true });
  const missing = new Map<string, 'channel' | 'role'>();
  const repaired = new Map<string, string>();

  function resolve(kind: 'channel' | 'role', written: string, known: { id: string }[]): string[] {
    if (known.some(({ id }) => id === written)) return [written];
    const [fit, ...others] = known.filter(({ id }) => isRounded(written, id));
    if (!fit || others.length) {
      missing.set(written, kind);
      return [];
    }
    repaired.set(written, fit.id);
    return [fit.id];
  }

  const channels: { id: string }[] = [...layout.channels];
  const unlisted = [
    ...(file.bypass_channels ?? []),
    ...Object.keys(file.settings?.channel_levels ?? {}),
    ...(file.lists ?? []).flatMap((list) => [...list.only_channels, ...list.except_channels]),
  ].filter((id) => isSnowflake(id) && !channels.some((one) => one.id === id));
  for (const id of [...new Set(unlisted)].slice(0, MAX_LOOKUPS)) {
    if (await directory.findUnlisted(guildId, id)) channels.push({ id });
  }
  const roles = layout.roles.filter((role) => role.id !== guildId);
  const bypass_channels = file.bypass_channels?.flatMap((id) => resolve('channel', id, channels));
  const bypass_roles = file.bypass_roles?.flatMap((id) => resolve('role', id, roles));

  const settings = { ...file.settings };
  const textChannels = layout.channels.filter((channel) => channel.type === CHANNEL_TYPES.text);
  const known = { 'text channel': textChannels, channel: channels, role: roles };
  for (const key of SETTING_KEYS) {
    const { ids } = SETTINGS[key];
    if (!ids || !(key in settings)) continue;
    const kind = ids.of === 'role' ? 'role' : 'channel';
    const fitted = ids.map(settings[key], (id) => resolve(kind, id, known[ids.of])[0]);
    if (fitted === undefined) delete settings[key];
    else Object.assign(settings, { [key]: fitted });
  }
  const lists = file.lists?.map((list) => {
    const scope = mapScope((field) => {
      const kind = SCOPE_KINDS[field];
      return [...new Set(list[field].flatMap((id) => resolve(kind, id, known[kind])))];
    });
    // Without any, it would apply everywhere. With those that this server lacks, it applies nowhere.
    const only_channels = scope.only_channels.length ? scope.only_channels : list.only_channels.map(storable);
    return { ...list, ...scope, only_channels };
  });
  // A schedule cannot be imported without its channel.
  if (file.settings?.export_channel_id && !settings.export_channel_id) delete settings.export_schedule;

  return {
    missing: [...missing].map(([id, kind]) => ({ kind, id })),
    repaired: [...repaired].map(([from, to]) => ({ from, to })),
    apply: (current) =>
      withoutAnyStrayGrades({
        ...current,
        ...file.main,
        settings: { ...current.settings, ...settings },
        bypass_channels: [...new Set(bypass_channels ?? current.bypass_channels)],
        bypass_roles: [...new Set(bypass_roles ?? current.bypass_roles)],
        lists: lists ? withIds(lists, current) : current.lists,
      }),
  };
}
