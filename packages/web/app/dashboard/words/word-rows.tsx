import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { Badge } from '../../components/ui/badge';
import { IconButton } from '../../components/ui/button';

const ROW_HEIGHT = 44;
const ROWS_SEEN = 10;

interface WordRowsProps {
  words: string[];
  selected: ReadonlySet<string>;
  onSelect(words: string[], on: boolean): void;
  onDelete(word: string): void;
}

/** Draws only the rows in view, so that 10,000 words scroll like ten. */
export function WordRows({ words, selected, onSelect, onDelete }: WordRowsProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: words.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    initialRect: { width: 0, height: ROW_HEIGHT * ROWS_SEEN },
    overscan: 8,
  });
  return (
    <div
      ref={scroller}
      className="overflow-y-auto rounded-b-xl"
      style={{ maxHeight: ROW_HEIGHT * ROWS_SEEN }}
    >
      <ul className="relative" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const word = words[index] ?? '';
          return (
            <li
              key={word}
              aria-posinset={index + 1}
              aria-setsize={words.length}
              style={{ top: start, height: ROW_HEIGHT }}
              className={clsx(
                'absolute inset-x-0 flex items-center gap-2 border-t pr-2 sm:pr-3',
                selected.has(word) ? 'bg-accent-soft' : 'hover:bg-page',
              )}
            >
              <label
                title={word}
                className="flex h-full min-w-0 flex-1 cursor-pointer items-center gap-3 pl-4 sm:pl-5"
              >
                <input
                  type="checkbox"
                  className="size-4 shrink-0"
                  checked={selected.has(word)}
                  onChange={(event) => onSelect([word], event.target.checked)}
                />
                <bdi className="truncate text-sm font-medium">{word}</bdi>
              </label>
              {word.includes(' ') && <Badge>Phrase</Badge>}
              {/^\*|\*$/.test(word) && <Badge>Wildcard</Badge>}
              <IconButton label={`Delete ${word}`} onClick={() => onDelete(word)}>
                <Trash2 />
              </IconButton>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
