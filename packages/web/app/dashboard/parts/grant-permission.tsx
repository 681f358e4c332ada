import { inviteUrl, type Permission } from '@bleep/core/shared';
import { ExternalLink } from 'lucide-react';
import { buttonClass } from '../../components/ui/button';
import { useDashboard } from '../data/context';

export function GrantPermission({ names }: { names: Permission[] }) {
  const { invite } = useDashboard();
  const href = inviteUrl({ ...invite, extra: [...invite.extra, ...names] });
  return (
    <a href={href} target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })}>
      Grant permission <ExternalLink />
    </a>
  );
}
