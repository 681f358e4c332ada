import { type AutoModPreview, describeAdded, PRODUCT_NAME, summarise, without } from '@bleep/core/shared';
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

interface ExemptionsProps {
  title: string;
  hint: string;
  mark: string;
  items: { id: string; name: string }[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

function Exemptions({ title, hint, mark, items, chosen, onChange }: ExemptionsProps) {
  if (!items.length) return null;
  return (
    <fieldset className="space-y-1.5 text-sm">
      <legend className="font-medium">{title}</legend>
      <p className="text-muted">{hint}</p>
      {items.map(({ id, name }) => (
        <label key={id} className="flex items-center gap-2 py-0.5 wrap-anywhere">
          <input
            type="checkbox"
            className="size-4 shrink-0"
            checked={chosen.includes(id)}
            onChange={({ target }) => onChange(target.checked ? [...chosen, id] : without(chosen, [id]))}
          />
          {mark + name}
        </label>
      ))}
    </fieldset>
  );
}

function RulesDialog({
  preview,
  announce,
  onClose,
}: {
  preview: AutoModPreview;
  announce: Announce;
  onClose(): void;
}) {
  const { rules, exempt_channels: exempt, exempt_roles, notes } = preview;
  const [roles, setRoles] = useState(exempt_roles.map(({ id }) => id));
  const [channels, setChannels] = useState(exempt.map(({ id }) => id));
  const { run, busy } = useOperation('importLists', FAILURE);
  return (
    <ReviewDialog
      title={`Import ${summarise(rules, 3)}`}
      preview={preview}
      hasMore={channels.length + roles.length > 0}
      busy={busy}
      place={(number) => rules[number - 1] ?? ''}
      onClose={onClose}
      onApply={(entries) =>
        run({ entries, channels, roles }, ({ added, historyId }) => {
          onClose();
          announce(describeAdded(added), historyId);
        })
      }
    >
      <Exemptions
        title="Exempt these channels"
        hint="Nothing is filtered there then, not even the built-in list."
        mark="#"
        items={exempt}
        chosen={channels}
        onChange={setChannels}
      />
      <Exemptions
        title="Turn the filter off for these roles"
        hint={`They get no control of ${PRODUCT_NAME}.`}
        mark="@"
        items={exempt_roles}
        chosen={roles}
        onChange={setRoles}
      />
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
