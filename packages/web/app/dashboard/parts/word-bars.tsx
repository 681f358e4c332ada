import { LIMITS, truncate } from '@bleep/core/shared';
import { clsx } from 'clsx';

export function WordBars({
  words,
  max = words.length,
  className,
}: {
  words: string[];
  max?: number;
  className?: string;
}) {
  return (
    <span className={clsx('flex min-w-0 flex-wrap items-center gap-1', className)}>
      {words.slice(0, max).map((word) => (
        <bdi key={word} title={word} className="bar max-w-full wrap-anywhere">
          {truncate(word, LIMITS.wordLength)}
        </bdi>
      ))}
      {words.length > max && (
        <span title={words.slice(max).join(', ')} className="px-1 text-xs font-semibold text-muted">
          +{words.length - max}
        </span>
      )}
    </span>
  );
}
