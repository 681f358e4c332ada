import { isRouteErrorResponse, useRouteError } from '@remix-run/react';
import { DatabaseZap } from 'lucide-react';
import { ErrorScreen } from '../../components/error-screen';
import { Button } from '../../components/ui/button';
import { EmptyState } from '../../components/ui/empty-state';

export function Unavailable({ reason }: { reason: string }) {
  return (
    <main className="grid min-h-dvh place-content-center">
      <h1 className="sr-only">Dashboard</h1>
      <EmptyState
        icon={DatabaseZap}
        title="The dashboard is unavailable for now"
        action={
          <Button variant="primary" onClick={() => location.reload()}>
            Try Again
          </Button>
        }
      >
        {reason}
      </EmptyState>
    </main>
  );
}

/** Without the database or Discord, nobody's access can be checked. That is an outage, not a crash. */
export function OutageScreen() {
  const error = useRouteError();
  if (!isRouteErrorResponse(error) || error.status !== 503) return <ErrorScreen />;
  return <Unavailable reason={String(error.data?.error ?? error.data)} />;
}
