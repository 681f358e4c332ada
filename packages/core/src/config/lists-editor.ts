import type { Context } from '../context';
import type { Directory } from '../guilds/directory';
import {
  type Actor,
  type GuildConfig,
  type ListHeading,
  mapScope,
  type NamedList,
  newList,
  requireList,
  type Scope,
  tidyListName,
} from '../shared';
import { editConfig } from './edit';
import { requireScopeIds } from './require-ids';
import { readConfig } from './store';

type Patch = Partial<ListHeading>;

const patched = (heading: Pick<ListHeading, 'name'> & Partial<Scope>, patch: Patch): ListHeading => ({
  name: tidyListName(patch.name ?? heading.name),
  ...mapScope((field) => [...new Set(patch[field] ?? heading[field])]),
});

/** Makes, changes and deletes named lists. */
export function createListsEditor(context: Context, directory: Directory) {
  return {
    async createList(guildId: string, given: Patch & { name: string }, actor: Actor) {
      const heading = patched(given, {});
      await requireScopeIds(directory, guildId, heading);
      const result = await editConfig(context, guildId, {
        actor,
        apply: (current) => ({ ...current, lists: [...current.lists, newList(current.lists, heading)] }),
      });
      return { ...result, list: requireList(result.config, heading.name) };
    },

    /** What the patch leaves out stays. It is worked out under the lock, so that two at once both stand. */
    async changeList(guildId: string, name: string, patchOf: (list: NamedList) => Patch, actor: Actor) {
      const stored = requireList(await readConfig(context.sql, guildId), name);
      const heading = patched(stored, patchOf(stored));
      await requireScopeIds(directory, guildId, heading, stored);
      function apply(current: GuildConfig): GuildConfig {
        const list = requireList(current, name);
        const changed = { ...list, ...patched(list, patchOf(list)) };
        return { ...current, lists: current.lists.map((one) => (one === list ? changed : one)) };
      }
      const result = await editConfig(context, guildId, { actor, apply });
      return { ...result, list: requireList(result.config, heading.name) };
    },

    /** Takes a backup. */
    deleteList: (guildId: string, name: string, actor: Actor) =>
      editConfig(context, guildId, {
        actor,
        backup: 'clear',
        apply(current) {
          const list = requireList(current, name);
          return { ...current, lists: current.lists.filter((one) => one !== list) };
        },
      }),
  };
}
