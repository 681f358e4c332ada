import {
  describeGrading,
  type Entries,
  GRADINGS,
  type Grading,
  gradingLabel,
  type ListPreview,
} from '@bleep/core/shared';
import { useId, useMemo } from 'react';
import { Select } from '../../components/ui/select';

interface GradingChoiceProps {
  preview: ListPreview;
  entries: Entries;
  grading: Grading;
  onChange(grading: Grading): void;
}

/** The severity that an import's new entries get, and what the server's level then does with them. */
export function GradingChoice({ preview, entries, grading, onChange }: GradingChoiceProps) {
  const id = useId();
  const effects = useMemo(() => describeGrading(preview, entries, grading), [preview, entries, grading]);
  return (
    <div className="text-sm">
      <div className="flex items-center gap-3">
        <label htmlFor={id} className="font-medium">
          Severity
        </label>
        <Select
          id={id}
          className="min-w-0 flex-1"
          value={grading}
          onChange={({ target }) => onChange(target.value as Grading)}
        >
          {(Object.keys(GRADINGS) as Grading[]).map((one) => (
            <option key={one} value={one}>
              {gradingLabel(preview.grading, one)}
            </option>
          ))}
        </Select>
      </div>
      <p aria-live="polite" className="mt-1.5 text-muted wrap-anywhere">
        {effects.join(' ')}
      </p>
    </div>
  );
}
