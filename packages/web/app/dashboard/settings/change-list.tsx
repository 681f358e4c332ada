import {
  type Change,
  describeChange,
  ITEMS_NAMED,
  LIST_KINDS,
  type ShowItem,
  summarise,
} from '@bleep/core/shared';
import { useState } from 'react';
import { type Names, showWith } from '../parts/names';

function ChangeLine({ change, show }: { change: Change; show: ShowItem }) {
  const [whole, setWhole] = useState(false);
  const [subject, ...rest] = describeChange(change, show).split(': ');
  const cut =
    change.kind === 'list' && Math.max(change.added.length, change.removed.length) > ITEMS_NAMED && change;
  return (
    <li>
      <span className="text-muted">{subject}:</span> {rest.join(': ')}{' '}
      {cut && (
        <button type="button" aria-expanded={whole} className="link" onClick={() => setWhole(!whole)}>
          {whole ? 'Show less' : cut.totals ? 'Show more' : 'Show all'}
        </button>
      )}
      {cut &&
        whole &&
        (['added', 'removed'] as const)
          .filter((verb) => cut[verb].length)
          .map((verb) => (
            <p key={verb} className="mt-1.5 rounded-lg bg-sunken p-3">
              <span className="text-muted capitalize">{verb}:</span>{' '}
              {summarise(
                cut[verb].map((item) => show(item, LIST_KINDS[cut.list])),
                cut[verb].length,
                cut.totals?.[verb],
              )}
            </p>
          ))}
    </li>
  );
}

function keyOf(change: Change): string {
  if (change.kind === 'setting') return change.key;
  return `${change.kind === 'list' ? change.list : change.kind} ${change.list_id}`;
}

export function ChangeList({ changes, names }: { changes: Change[]; names: Names }) {
  const show = showWith(names);
  return (
    <ul className="space-y-1 text-sm wrap-anywhere">
      {changes.map((change) => (
        <ChangeLine key={keyOf(change)} change={change} show={show} />
      ))}
    </ul>
  );
}
