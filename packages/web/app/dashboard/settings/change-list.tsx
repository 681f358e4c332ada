import { type Change, describeChange, type ItemKind } from '@bleep/core/shared';

export type Names = Record<string, string> | null;

export function ChangeList({ changes, names }: { changes: Change[]; names: Names }) {
  function show(value: string, kind: ItemKind): string {
    if (kind === 'word') return `“${value}”`;
    const name = names?.[value];
    return name ? `${kind === 'channel' ? '#' : '@'}${name}` : `${kind} ${value}`;
  }
  return (
    <ul className="space-y-1 text-sm wrap-anywhere">
      {changes.map((change) => {
        const [subject, ...rest] = describeChange(change, show).split(': ');
        return (
          <li key={subject}>
            <span className="text-muted">{subject}:</span> {rest.join(': ')}
          </li>
        );
      })}
    </ul>
  );
}
