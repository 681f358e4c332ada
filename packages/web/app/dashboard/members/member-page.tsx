import { counted, RETENTION, UNLOGGED_TIMEOUT } from '@bleep/core/shared';
import { Link, useNavigate } from '@remix-run/react';
import { ArrowLeft, ScrollText } from 'lucide-react';
import { Badge } from '../../components/ui/badge';
import { Button, buttonClass } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { EmptyState } from '../../components/ui/empty-state';
import { useDashboard, useIsManager, useTabUrl } from '../data/context';
import type { ViewOf } from '../data/views.server';
import { Entries } from '../logs/entries';
import { useErase } from '../logs/use-erase';
import { useHeldRows } from '../logs/use-held-rows';
import { usePardons } from '../logs/use-pardons';
import { formatTime, SHORT_TIME } from '../parts/format';
import { PageHeader } from '../parts/page-header';
import { StrikePanels } from './strike-panels';

/** It keeps its height without a timeout, so that a pardon which lifts one moves no row. */
function Timeout({ member: { id, timeout, in_server } }: Pick<ViewOf<'member'>, 'member'>) {
  const { timeZone } = useDashboard();
  const { liftTimeout, isLifting } = usePardons();
  const none = in_server === null ? 'Discord did not say whether they are timed out.' : 'Not timed out.';
  return (
    <Card className="flex min-h-14 items-center justify-between gap-3 px-4 text-sm sm:px-5">
      {timeout ? (
        <p className="font-semibold text-warn">
          Timed out until {formatTime(timeout.until, SHORT_TIME, timeZone)}
          {!timeout.entry_id && `. ${UNLOGGED_TIMEOUT}`}
        </p>
      ) : (
        <p className="text-muted">{none}</p>
      )}
      {timeout?.entry_id && (
        <Button size="sm" busy={isLifting(id)} onClick={() => liftTimeout(id)}>
          Lift the timeout
        </Button>
      )}
    </Card>
  );
}

export function MemberPage({ view }: { view: ViewOf<'member'> }) {
  const { id, username, in_server } = view.member;
  const tabUrl = useTabUrl();
  const navigate = useNavigate();
  const held = useHeldRows(view);
  const { erase, busy } = useErase();
  return (
    <>
      <PageHeader
        title={username}
        badges={in_server === false && <Badge>Not in the server</Badge>}
        subtitle={
          <>
            User ID <span className="select-all font-mono">{id}</span>
          </>
        }
      >
        <Link to={tabUrl('logs')} className={buttonClass()}>
          <ArrowLeft /> All logs
        </Link>
        {useIsManager() && (
          <Button
            variant="danger"
            busy={busy}
            onClick={() => erase(id, username, () => navigate(tabUrl('logs')))}
          >
            Erase member's data
          </Button>
        )}
      </PageHeader>
      <Timeout member={view.member} />
      <StrikePanels view={view} />
      <h2 className="pt-2 font-semibold tracking-tight">
        History{' '}
        <span className="ml-1 text-sm font-normal text-muted">
          {counted(view.total, 'violation')} in the last {RETENTION.violationDays} days
        </span>
      </h2>
      <Entries page={view} held={held} empty={<EmptyState icon={ScrollText} title="No Violations Found" />} />
    </>
  );
}
