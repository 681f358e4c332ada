// A copy is an import: it is previewed and applied in the server that gets it.
import { describeEntries, findList } from '@bleep/core/shared';
import { Link, useNavigate } from '@remix-run/react';
import { useEffect, useState } from 'react';
import type { ResultOf } from '../../../server/operations';
import { buttonClass } from '../../components/ui/button';
import { Dialog } from '../../components/ui/dialog';
import { Spinner } from '../../components/ui/spinner';
import { useDashboard, useTabUrl } from '../data/context';
import { useOperation } from '../data/use-operation';
import type { Announce } from '../parts/use-undo';
import { dashboardUrl } from '../tabs';
import { ReviewDialog } from '../words/review-dialog';

const FAILURE = ['Failed to copy the list', 'Error copying the list'] as const;

export function ChooseServer({ name, onClose }: { name: string; onClose(): void }) {
  const { guild } = useDashboard();
  const [servers, setServers] = useState<ResultOf<'otherServers'>['servers']>();
  const { run } = useOperation('otherServers', FAILURE);
  useEffect(() => run({}, (answer) => setServers(answer.servers)), [run]);
  return (
    <Dialog
      title="Copy to another server"
      description="You see it there before it applies."
      onClose={onClose}
    >
      {!servers && <Spinner />}
      {servers?.length === 0 && <p className="text-sm">You manage no other server that has the bot.</p>}
      <div className="grid gap-2">
        {servers?.map((server) => (
          <Link
            key={server.id}
            to={dashboardUrl(server.id, 'words', { copy: name, from: guild.id })}
            className={buttonClass({ className: 'min-w-0' })}
          >
            <span className="truncate">{server.name}</span>
          </Link>
        ))}
      </div>
    </Dialog>
  );
}

interface CopyProps {
  from: string;
  name: string;
  /** This server's. */
  lists: string[];
  announce: Announce;
}

export function ReceiveCopy({ from, name, lists, announce }: CopyProps) {
  const navigate = useNavigate();
  const tabUrl = useTabUrl();
  const [copy, setCopy] = useState<ResultOf<'readCopy'>>();
  const { run: read } = useOperation('readCopy', FAILURE);
  const { run, busy } = useOperation('importLists', FAILURE);
  useEffect(() => read({ from, name }, setCopy), [read, from, name]);
  if (!copy) return null;

  const close = (params = {}) => navigate(tabUrl('words', params), { replace: true });
  const isNew =
    copy.preview.targets[0]?.scope && !findList({ lists: lists.map((one) => ({ name: one })) }, name);
  return (
    <ReviewDialog
      title={`Copy “${name}” from ${copy.server}`}
      preview={copy.preview}
      notes={[
        isNew
          ? 'It becomes a list that applies everywhere, until you give it a scope here.'
          : `It is merged into this server's “${name}” list.`,
      ]}
      busy={busy}
      onClose={() => close()}
      onApply={(additions) =>
        run({ additions }, ({ added, historyId }) => {
          close({ name });
          announce(`Added ${describeEntries(added)}`, historyId);
        })
      }
    />
  );
}
