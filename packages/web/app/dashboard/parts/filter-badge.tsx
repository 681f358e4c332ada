import { Badge } from '../../components/ui/badge';
import { useDashboard } from '../data/context';

export function FilterBadge({ prefix = '' }: { prefix?: string }) {
  const { filter } = useDashboard();
  if (!filter) return null;
  return (
    <>
      <Badge dot tone={filter.enabled ? 'good' : 'neutral'}>
        {prefix + (filter.enabled ? 'Active' : 'Inactive')}
      </Badge>
      {filter.enabled && filter.logOnly && <Badge tone="warn">Log only</Badge>}
    </>
  );
}
