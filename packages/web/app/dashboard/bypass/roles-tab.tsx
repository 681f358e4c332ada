import { counted, formatCount } from '@bleep/core/shared';
import { CircleHelp } from 'lucide-react';
import { Badge } from '../../components/ui/badge';
import { Notice } from '../../components/ui/notice';
import type { ViewOf } from '../data/views.server';
import { PageHeader } from '../parts/page-header';
import { BypassList } from './bypass-list';

/** What Discord shows for a role that has no colour. */
const DEFAULT_COLOUR = 0x99aab5;

export function RolesTab({ view: { roles, immune, bypassed: ids } }: { view: ViewOf<'roles'> }) {
  const bypassed = new Set(ids);
  const groups = [
    {
      title: 'Roles',
      description:
        'The owner and anyone with Administrator, Manage Server or Manage Messages are always immune.',
      items: roles.map(({ id, name, color, memberCount }) => ({
        id,
        name,
        mark: (
          <span
            className="size-3 rounded-full"
            style={{ background: `#${(color || DEFAULT_COLOUR).toString(16).padStart(6, '0')}` }}
          />
        ),
        detail: counted(memberCount, 'member'),
        tag: bypassed.has(id) ? (
          <Badge tone="good">Bypass Active</Badge>
        ) : (
          immune.includes(id) && <Badge>Always immune</Badge>
        ),
      })),
    },
    {
      title: 'Deleted Roles',
      description: 'These no longer exist in Discord. Switch them off to tidy the list.',
      items: ids
        .filter((id) => !roles.some((role) => role.id === id))
        .map((id) => ({ id, name: id, mark: <CircleHelp /> })),
    },
  ];
  return (
    <>
      <PageHeader
        title="Role Management"
        subtitle={`${formatCount(roles.filter(({ id }) => bypassed.has(id)).length)} of ${counted(roles.length, 'role')} set to bypass the filter`}
      />
      <Notice tone="warn" title="Enable only roles that you trust">
        Enabled roles bypass all filter restrictions, gain access to bot management settings in chat, and can
        override moderation actions.
      </Notice>
      <BypassList kind="role" groups={groups} bypassed={bypassed} />
    </>
  );
}
