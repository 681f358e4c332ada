import type { DashboardRight } from '@bleep/core';
import { type FilterMode, PRODUCT_NAME } from '@bleep/core/shared';
import { Form, useNavigation } from '@remix-run/react';
import { ArrowRight, Plus, ShieldCheck } from 'lucide-react';
import { Badge, type Tone } from '../../components/ui/badge';
import { Button, buttonClass } from '../../components/ui/button';
import { Card } from '../../components/ui/card';
import { GuildIcon } from '../parts/avatar';
import { backupUrl } from '../urls';

export interface Server {
  id: string;
  name: string;
  icon: string | null;
  access: DashboardRight;
  state: FilterMode | 'powerless' | 'offline' | 'absent';
  invite: string;
  /** The configuration that was kept when the bot was removed. */
  removal: { id: string; until: string } | null;
}

const STATES: Record<Server['state'], { tone: Tone; label: string }> = {
  active: { tone: 'good', label: 'Protected' },
  log_only: { tone: 'info', label: 'Only logging' },
  disabled: { tone: 'neutral', label: 'Filter off' },
  powerless: { tone: 'bad', label: 'Cannot delete' },
  offline: { tone: 'bad', label: 'Bot offline' },
  absent: { tone: 'warn', label: 'Needs Setup' },
};

export function ServerCard({ server, cdnUrl }: { server: Server; cdnUrl: string }) {
  const { id, name, access, state, invite, removal } = server;
  const opening = useNavigation().formData?.get('guild') === id;
  const nameId = `server-${id}`;
  return (
    <Card className="flex h-full flex-col justify-between gap-5 p-5">
      <div className="flex items-center gap-4">
        <GuildIcon cdnUrl={cdnUrl} guild={server} className="size-14 rounded-2xl text-2xl" />
        <div className="min-w-0">
          <h2 id={nameId} className="mb-1 text-lg/6 font-semibold tracking-tight wrap-anywhere">
            {name}
          </h2>
          <div className="flex flex-wrap gap-1">
            <Badge tone={STATES[state].tone}>
              {state === 'active' && <ShieldCheck />} {STATES[state].label}
            </Badge>
            {access === 'moderator' && <Badge>Moderator</Badge>}
          </div>
        </div>
      </div>
      {state === 'powerless' && (
        <p className="text-sm text-muted">
          Discord does not let {PRODUCT_NAME} use Manage Messages there. The dashboard says how to mend that.
        </p>
      )}
      {removal && (
        <p className="text-sm text-muted">
          {PRODUCT_NAME} was removed. You can{' '}
          <a href={backupUrl(id, removal.id)} download className="link">
            download the configuration
          </a>{' '}
          until {removal.until}.
        </p>
      )}
      {state !== 'absent' ? (
        // Replaces this page, which would otherwise send the browser's Back button forward again.
        <Form method="post" replace className="grid">
          <Button
            type="submit"
            name="guild"
            value={id}
            variant="primary"
            busy={opening}
            aria-describedby={nameId}
          >
            {access === 'manager' ? 'Manage Settings' : 'Review Violations'} <ArrowRight />
          </Button>
        </Form>
      ) : (
        <a href={invite} target="_blank" rel="noreferrer" aria-describedby={nameId} className={buttonClass()}>
          <Plus /> Add {PRODUCT_NAME}
        </a>
      )}
    </Card>
  );
}
