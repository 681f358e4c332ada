import { SETTINGS } from '@bleep/core/shared';
import { Checkboxes } from '../checkboxes';
import type { ControlProps } from '../fields';

export default function ModeratorRoles({ form, view: { roles, settings } }: ControlProps) {
  const { label, help } = SETTINGS.moderator_roles;
  const listed = (roles ?? []).map(({ id, name }): [string, string] => [id, name]);
  const unlisted = settings.moderator_roles
    .filter((id) => !listed.some(([other]) => other === id))
    .map((id): [string, string] => [id, roles ? `Deleted role ${id}` : id]);
  const why = roles ? 'Create a role in Discord and it appears here.' : 'Discord has not sent the roles yet.';
  return (
    <Checkboxes
      label={label}
      hint={listed.length ? help : `${help} ${why}`}
      choices={[...listed, ...unlisted]}
      chosen={form.draft.moderator_roles}
      onChange={(ids) => form.set('moderator_roles', ids.sort())}
    />
  );
}
