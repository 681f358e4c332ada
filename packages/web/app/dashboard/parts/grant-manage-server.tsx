import { ExternalLink } from 'lucide-react';
import { buttonClass } from '../../components/ui/button';
import { useDashboard } from '../data/context';

export function GrantManageServer() {
  const { automodInvite } = useDashboard();
  return (
    <a href={automodInvite} target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })}>
      Grant permission <ExternalLink />
    </a>
  );
}
