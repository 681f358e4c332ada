import { type AutoModPreview, describeAdded, PRODUCT_NAME, summarise, without } from '@bleep/core/shared';
import { Import } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { Panel } from '../../components/ui/card';
import { Notice } from '../../components/ui/notice';
import { useOperation } from '../data/use-operation';
import { GrantManageServer } from '../parts/grant-manage-server';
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
  const { rules, exempt_channels: exempt, exempt_roles: roles, notes } = preview;
  const [channels, setChannels] = useState(exempt.map(({ id }) => id));
  const { run, busy } = useOperation('importLists', FAILURE);
  return (
    <ReviewDialog
      title={`Import ${summarise(rules, 3)}`}
      preview={preview}
      hasMore={channels.length > 0}
      busy={busy}
      place={(number) => rules[number - 1] ?? ''}
      onClose={onClose}
      onApply={(entries) =>
        run({ entries, channels }, ({ added, historyId }) => {
          onClose();
          announce(describeAdded(added), historyId);
        })
      }
    >
      {exempt.length > 0 && (
        <fieldset className="space-y-1.5 text-sm">
          <legend className="font-medium">Exempt these channels</legend>
          <p className="text-muted">Nothing is filtered there then, not even the built-in list.</p>
          {exempt.map(({ id, name }) => (
            <label key={id} className="flex items-center gap-2 py-0.5 wrap-anywhere">
              <input
                type="checkbox"
                className="size-4 shrink-0"
                checked={channels.includes(id)}
                onChange={({ target }) =>
                  setChannels(target.checked ? [...channels, id] : without(channels, [id]))
                }
              />
              #{name}
            </label>
          ))}
        </fieldset>
      )}
      {roles.length > 0 && (
        <Notice
          tone="info"
          title={`Exempt in AutoMod, but not here: ${summarise(roles.map(({ name }) => name))}`}
        >
          A bypass role can also manage {PRODUCT_NAME}, so only you can make one, under Roles.
        </Notice>
      )}
      {notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
    </ReviewDialog>
  );
}

export function ImportAutoMod({ announce }: { announce: Announce }) {
  const { run, busy } = useOperation('readAutoMod', FAILURE);
  /** Null when the bot may not read the rules. */
  const [found, setFound] = useState<AutoModPreview | null>();
  return (
    <Panel title="Discord AutoMod" description="Copy your keyword rules. They stay as they are in Discord.">
      <Button busy={busy} onClick={() => run({}, ({ preview }) => setFound(preview))}>
        <Import /> Import my AutoMod rules
      </Button>
      <div aria-live="polite" className="not-empty:mt-3">
        {found === null && (
          <Notice
            tone="warn"
            title={`${PRODUCT_NAME} needs the Manage Server permission`}
            action={<GrantManageServer />}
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
