import type { Severity } from '@profanity/filter-engine';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { Badge } from '../../components/ui/badge';
import { IconButton } from '../../components/ui/button';
import { useRovingFocus } from '../parts/use-roving-focus';
import { SEVERITY_NAMES } from './severity-select';

const ROW_HEIGHT = 44;

interface WordRowsProps {
  words: string[];
  patterns: boolean;
  /** How many are in view. */
  rows?: number;
  /** Without it, the rows have no tick boxes. */
  selection?: { selected: ReadonlySet<string>; select(words: string[], on: boolean): void };
  severities?: ReadonlyMap<string, Severity>;
  verb?: string;
  onDelete(word: string): void;
}

/** Draws only the rows in view, so that 10,000 words scroll like ten. */
export function WordRows({
  words,
  patterns,
  rows: rowsSeen = 10,
  selection,
  severities,
  verb = 'Delete',
  onDelete,
}: WordRowsProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const { row, listProps } = useRovingFocus(words.length);
  const rows = useVirtualizer({
    count: words.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    initialRect: { width: 0, height: ROW_HEIGHT * rowsSeen },
    overscan: 8,
    // The row that has the keyboard is drawn wherever the list is scrolled to.
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), row])].sort((a, b) => a - b),
  });
  const Row = selection ? 'label' : 'span';
  return (
    <div ref={scroller} className="overflow-y-auto rounded-b-xl" style={{ maxHeight: ROW_HEIGHT * rowsSeen }}>
      <ul {...listProps} className="relative" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const word = words[index] ?? '';
          const severity = severities?.get(word);
          // A phone has no room for three badges and the word.
          const kindClass = severity && 'max-sm:hidden';
          return (
            <li
              key={word}
              aria-posinset={index + 1}
              aria-setsize={words.length}
              style={{ top: start, height: ROW_HEIGHT }}
              className={clsx(
                'absolute inset-x-0 flex items-center gap-2 border-t pr-2 sm:pr-3',
                selection?.selected.has(word) ? 'bg-accent-soft' : 'hover:bg-page',
              )}
            >
              <Row
                title={word}
                className={clsx(
                  'flex h-full min-w-0 flex-1 items-center gap-3 pl-4 sm:pl-5',
                  selection && 'cursor-pointer',
                )}
              >
                {selection && (
                  <input
                    type="checkbox"
                    className="size-4 shrink-0"
                    checked={selection.selected.has(word)}
                    onChange={(event) => selection.select([word], event.target.checked)}
                  />
                )}
                <bdi
                  className={clsx(
                    'line-clamp-2 text-sm/4.5 wrap-anywhere',
                    patterns ? 'font-mono' : 'font-medium',
                  )}
                >
                  {word}
                </bdi>
              </Row>
              {!patterns && word.includes(' ') && <Badge className={kindClass}>Phrase</Badge>}
              {!patterns && /^\*|\*$/.test(word) && <Badge className={kindClass}>Wildcard</Badge>}
              {severity && <Badge tone="accent">{SEVERITY_NAMES[severity]}</Badge>}
              <IconButton label={`${verb} ${word}`} onClick={() => onDelete(word)}>
                <Trash2 />
              </IconButton>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
