import { Link } from '@remix-run/react';
import { ArrowLeft, UserX } from 'lucide-react';
import { buttonClass } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { useTabUrl } from '../data/context';

/** In place of a member's page, once they have left and their data is erased or has expired. */
export function StrangerPage() {
  const tabUrl = useTabUrl();
  return (
    <Card>
      <h1 className="sr-only">Member</h1>
      <EmptyState
        icon={UserX}
        title="Nothing is held about that user"
        action={
          <Link to={tabUrl('logs')} className={buttonClass()}>
            <ArrowLeft /> All logs
          </Link>
        }
      >
        They are not in this server, and have no log entry and no strike.
      </EmptyState>
    </Card>
  );
}
