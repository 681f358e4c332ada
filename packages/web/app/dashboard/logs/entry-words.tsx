import { LIMITS, truncate, type Violation, wordsOf } from '@bleep/core/shared';
import { clsx } from 'clsx';

/** Its blocked words, each after its spelling where that differs. A line breaks inside a word only if nothing else fits. */
export function EntryWords({
  entry,
  max,
  className,
}: {
  entry: Violation;
  max?: number;
  className?: string;
}) {
  const words = wordsOf(entry);
  const shown = words.slice(0, max);
  const rest = words.slice(shown.length);
  return (
    <span className={clsx('flex min-w-0 flex-wrap items-center gap-x-2.5 gap-y-1', className)}>
      {entry.hidden ? (
        <span title="Discord does not let you view that channel" className="text-sm text-muted italic">
          Words hidden
        </span>
      ) : (
        !words.length && <span className="text-sm text-muted italic">No listed word</span>
      )}
      {entry.context === 'retry' && words.length > 0 && (
        <span className="text-sm text-muted">In place of</span>
      )}
      {shown.map(({ typed, word }) => (
        <span key={`${typed} ${word}`} className="min-w-0 leading-6 wrap-break-word">
          {typed && (
            <>
              <bdi className="text-[0.8125rem] font-medium">{typed}</bdi>{' '}
              <span className="text-muted">→</span>{' '}
            </>
          )}
          <bdi title={word} className="bar inline-block max-w-full align-middle leading-5">
            {truncate(word, LIMITS.wordLength)}
          </bdi>
        </span>
      ))}
      {rest.length > 0 && (
        <span
          title={rest.map(({ typed, word }) => typed ?? word).join(', ')}
          className="px-1 text-xs font-semibold text-muted"
        >
          +{rest.length}
        </span>
      )}
      {entry.lists.length > 0 && (
        <span className="min-w-0 text-xs text-muted wrap-anywhere">
          {entry.lists.length > 1 ? 'Lists' : 'List'}: <bdi>{entry.lists.join(', ')}</bdi>
        </span>
      )}
    </span>
  );
}
