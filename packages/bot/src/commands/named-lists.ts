import {
  describeEntries,
  describeScope,
  type EditResult,
  mapScope,
  type NamedList,
  RETENTION,
  Refusal,
  type Scope,
  without,
} from '@bleep/core';
import { card, type Line } from '../interactions/replies';
import type { Call, Handler, Options, Reply } from '../interactions/types';
import { plain, showItem } from '../support/format';
import { withUndo } from './undo';

const describeList = (list: NamedList) =>
  `**${plain(list.name)}** applies ${describeScope(list, showItem)}. It holds ${describeEntries(list)}.`;

const scopeIn = ({ only_in, not_in, not_for }: Omit<Options<'lists create'>, 'name'>): Scope => ({
  only_channels: only_in ? [only_in] : [],
  except_channels: not_in ? [not_in] : [],
  except_roles: not_for ? [not_for] : [],
});

function report(
  call: Call,
  title: string,
  { list, historyId }: EditResult & { list: NamedList },
  hint?: Line,
): Reply {
  return withUndo(
    call,
    card(historyId ? title : 'Nothing changed', [describeList(list), hint], { color: 'good' }),
    historyId,
  );
}

export const showLists: Handler<'lists show'> = async ({ core, guild }) => {
  const config = await core.config.get(guild.id);
  return card('Lists', [
    `The main list applies everywhere. It holds ${describeEntries(config)}.`,
    ...config.lists.map(describeList),
    !config.lists.length && 'Make one with a scope of its own with /lists create.',
  ]);
};

export const createList: Handler<'lists create'> = async (call, { name, ...given }) => {
  const result = await call.core.config.createList(call.guild.id, { name, ...scopeIn(given) }, call.actor);
  return report(
    call,
    'List made',
    result,
    'Fill it with /addword, /addpattern or /importwords, and their `list` option.',
  );
};

export const scopeList: Handler<'lists scope'> = async (call, { list: name, remove, ...options }) => {
  const given = scopeIn(options);
  if (!Object.values(given).flat().length) throw new Refusal('invalid', 'Give only_in, not_in or not_for.');
  const patchOf = (list: NamedList) =>
    mapScope((field) => (remove ? without(list[field], given[field]) : [...list[field], ...given[field]]));
  return report(
    call,
    'Scope saved',
    await call.core.config.changeList(call.guild.id, name, patchOf, call.actor),
  );
};

export const renameList: Handler<'lists rename'> = async (call, { list, name }) =>
  report(
    call,
    'List renamed',
    await call.core.config.changeList(call.guild.id, list, () => ({ name }), call.actor),
  );

export const deleteList: Handler<'lists delete'> = async (call, { list }) => {
  const { historyId } = await call.core.config.deleteList(call.guild.id, list, call.actor);
  const line = `**${plain(list)}** is gone. The dashboard keeps a backup for ${RETENTION.backupDays} days.`;
  return withUndo(call, card('List deleted', [line]), historyId);
};

export const exportList: Handler<'lists export'> = async ({ core, guild }, { list }) => {
  const { name, text } = await core.transfer.exportList(guild.id, list);
  return {
    content: 'Here is the list. Merge it into a list of any server with /importwords.',
    files: [{ name, attachment: Buffer.from(text) }],
  };
};
