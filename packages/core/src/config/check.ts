import {
  type Change,
  checkListName,
  everyList,
  findList,
  formatCount,
  type GuildConfig,
  LIMITS,
  LIST_LABELS,
  type ListHeading,
  type ListName,
  quoted,
  Refusal,
  SCOPE_FIELDS,
  settingsConflict,
} from '../shared';

const LIST_LIMITS: Record<ListName, number> = {
  custom_words: LIMITS.words,
  allowed_words: LIMITS.words,
  patterns: LIMITS.patterns,
  bypass_channels: LIMITS.bypasses,
  bypass_roles: LIMITS.bypasses,
};

function checkSize(config: GuildConfig, list: ListName): void {
  const isBypass = list === 'bypass_channels' || list === 'bypass_roles';
  const size = isBypass ? config[list].length : everyList(config).flatMap((one) => one[list]).length;
  if (size <= LIST_LIMITS[list]) return;
  const together = !isBypass && config.lists.length ? ' in all lists together' : '';
  const sizes = `${formatCount(size)} entries${together}, and the limit is ${formatCount(LIST_LIMITS[list])}`;
  throw new Refusal('too_large', `${LIST_LABELS[list]} would have ${sizes}. Nothing was changed.`);
}

function checkHeading({ lists }: GuildConfig, id: string, heading: ListHeading): void {
  checkListName(heading.name);
  const twin = findList({ lists: lists.filter((list) => list.id !== id) }, heading.name);
  if (twin) throw new Refusal('conflict', `There is already a list named ${quoted(twin.name)}.`);
  if (lists.length > LIMITS.lists)
    throw new Refusal(
      'too_large',
      `A server has at most ${LIMITS.lists} lists beside its main one. Nothing was changed.`,
    );
  if (SCOPE_FIELDS.some((field) => heading[field].length > LIMITS.scope))
    throw new Refusal(
      'too_large',
      `A list's scope names at most ${LIMITS.scope} channels or roles. Name their category instead.`,
    );
}

/** The rules that hold on every path: chat, dashboard, API, import and restore. */
export function checkConfig(config: GuildConfig, changes: Change[]): void {
  const conflict = settingsConflict(config.settings);
  if (conflict) throw new Refusal('invalid', conflict.message);
  for (const change of changes) {
    if (change.kind === 'list') checkSize(config, change.list);
    if (change.kind === 'named_list' && change.to) checkHeading(config, change.list_id, change.to);
  }
}
