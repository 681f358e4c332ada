import { type AutoModPreview, describeEntries, PRODUCT_NAME, summarise } from '@bleep/core/shared';
import { Import } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { Notice } from '../../components/ui/notice';
import { useOperation } from '../data/use-operation';
import { GrantPermission } from '../parts/grant-permission';
import type { Announce } from '../parts/use-undo';
import { ReviewDialog } from './review-dialog';

const FAILURE = ['Failed to import the AutoMod rules', 'Error importing the AutoMod rules'] as const;

function RulesDialog({
  preview,
  announce,
  onClose,
}: {
  preview: AutoModPreview;
  announce: Announce;
  onClose(): void;
}) {
  const { rules, notes } = preview;
  const { run, busy } = useOperation('importLists', FAILURE);
  return (
    <ReviewDialog
      title={`Import ${summarise(rules, 3)}`}
      preview={preview}
      notes={notes}
      busy={busy}
      place={(number) => rules[number - 1] ?? ''}
      onClose={onClose}
      onApply={(additions) =>
        run({ additions }, ({ added, historyId }) => {
          onClose();
          announce(`Added ${describeEntries(added)}`, historyId);
        })
      }
    />
  );
}

export function ImportAutoMod({ announce }: { announce: Announce }) {
  const { run, busy } = useOperation('readAutoMod', FAILURE);
  /** Null when the bot may not read the rules. */
  const [found, setFound] = useState<AutoModPreview | null>();
  return (
    <Panel
      title="Discord AutoMod"
      description="Copy each keyword rule as a list, with its exemptions. They stay as they are in Discord."
    >
      <Button busy={busy} onClick={() => run({}, ({ preview }) => setFound(preview))}>
        <Import /> Import my AutoMod rules
      </Button>
      <div aria-live="polite" className="not-empty:mt-3">
        {found === null && (
          <Notice
            tone="warn"
            title={`${PRODUCT_NAME} needs the Manage Server permission`}
            action={<GrantPermission names={['ManageGuild']} />}
          >
            Discord shows the rules only to a bot that has it. Grant it, then try again.
          </Notice>
        )}
        {found?.rules.length === 0 && (
          <Notice tone="info" title="This server has no keyword rule of its own that is on">
            {found.notes.join(' ')}
          </Notice>
        )}
      </div>
      {found && found.rules.length > 0 && (
        <RulesDialog preview={found} announce={announce} onClose={() => setFound(undefined)} />
      )}
    </Panel>
  );
}
