import { counted, formatCount, type RoleLevel } from '@bleep/core/shared';
import { CircleHelp } from 'lucide-react';
import { Badge } from '../../components/ui/badge';
import { Notice } from '../../components/ui/notice';
import type { ViewOf } from '../data/views.server';
import { PageHeader } from '../parts/page-header';
import { BypassList } from './bypass-list';

/** What Discord shows for a role that has no colour. */
const DEFAULT_COLOUR = 0x99aab5;

const EFFECTS: Record<RoleLevel | 'inherit', string> = {
  inherit: 'Each channel’s level',
  mild: 'Each channel’s level',
  strong: 'Standard at most, set here',
  severe: 'Relaxed everywhere, set here',
  off: 'Not filtered, set here',
};

export function RolesTab({ view: { roles, immune, bypassed: ids, levels } }: { view: ViewOf<'roles'> }) {
  const bypassed = new Set(ids);
  const groups = [
    {
      title: 'Roles',
      description:
        'A level only loosens the filter, and gives no control of the bot. The owner and anyone with Administrator, Manage Server or Manage Messages are always immune.',
      items: roles.map(({ id, name, color, memberCount }) => ({
        id,
        name,
        mark: (
          <span
            className="size-3 rounded-full"
            style={{ background: `#${(color || DEFAULT_COLOUR).toString(16).padStart(6, '0')}` }}
          />
        ),
        detail: [
          counted(memberCount, 'member'),
          !bypassed.has(id) && !immune.includes(id) && EFFECTS[levels[id] ?? 'inherit'],
        ]
          .filter(Boolean)
          .join(' · '),
        level: levels[id],
        tag: bypassed.has(id) ? (
          <Badge tone="good">Bypass Active</Badge>
        ) : (
          immune.includes(id) && <Badge>Always immune</Badge>
        ),
      })),
    },
    {
      title: 'Deleted Roles',
      description:
        'These no longer exist in Discord. Switch them off, and set them to Inherit, to tidy the list.',
      items: [...new Set([...ids, ...Object.keys(levels)])]
        .filter((id) => !roles.some((role) => role.id === id))
        .map((id) => ({ id, name: id, mark: <CircleHelp />, level: levels[id] })),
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
