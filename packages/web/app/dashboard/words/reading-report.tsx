import {
  counted,
  describeReading,
  formatCount,
  type LineNote,
  type ListPreview,
  type Split,
} from '@bleep/core/shared';
import { Notice } from '../../components/ui/notice';

interface OtherSplitProps {
  split: Split;
  onSplit(split: Split): void;
  /** It is one line, so the phrases are one. */
  ambiguous?: boolean;
}

export function OtherSplit({ split, ambiguous = true, onSplit }: OtherSplitProps) {
  return (
    <button type="button" className="link" onClick={() => onSplit(split === 'words' ? 'phrases' : 'words')}>
      {split === 'phrases'
        ? 'Read as separate words'
        : ambiguous
          ? 'Read as one phrase'
          : 'Keep phrases whole'}
    </button>
  );
}

function Notes({ notes, place }: { notes: LineNote[]; place: (line: number) => string }) {
  const sentences = new Set(notes.map(({ line, reason }) => `${place(line)}: ${reason}`));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ul tabIndex={0} className="mt-1 max-h-32 space-y-1 overflow-y-auto wrap-anywhere">
      {[...sentences].map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

interface ReadingReportProps {
  reading: ListPreview;
  /** Absent where spaces cannot be what separates the entries. */
  onSplit?(split: Split): void;
  /** Names the place of a note, where that is not a line. */
  place?(line: number): string;
}

/** How a list was read, and which of its lines gave no entry. */
export function ReadingReport({
  reading,
  onSplit,
  place = (line) => `Line ${formatCount(line)}`,
}: ReadingReportProps) {
  const { skipped, skipped_total: total, passed_over: passedOver } = reading;
  return (
    <div className="space-y-2 text-sm">
      <p>
        {describeReading(reading)} {onSplit && <OtherSplit {...reading} onSplit={onSplit} />}
      </p>
      {passedOver.length > 0 && (
        <details className="text-muted">
          <summary className="cursor-pointer">Titles, comments and headers that were passed over</summary>
          <Notes notes={passedOver} place={place} />
        </details>
      )}
      {reading.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {total > 0 && (
        <Notice tone="warn" title={`Skipped ${counted(total, 'entry', 'entries')}`}>
          <Notes notes={skipped} place={place} />
        </Notice>
      )}
    </div>
  );
}
