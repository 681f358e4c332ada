import { LEVELS } from '@bleep/core/shared';
import type { Severity } from '@profanity/filter-engine';
import { Select } from '../../components/ui/select';

export const SEVERITY_NAMES: Record<Severity, string> = { mild: 'Mild', strong: 'Strong', severe: 'Severe' };

interface SeveritySelectProps {
  label: string;
  /** Null is ungraded. Undefined shows the label, for a menu that acts as it is chosen. */
  value?: Severity | null;
  disabled?: boolean;
  onChange(severity: Severity | null): void;
}

export function SeveritySelect({ label, value, disabled, onChange }: SeveritySelectProps) {
  return (
    <Select
      aria-label={label}
      disabled={disabled}
      className="w-36 shrink-0"
      value={value === undefined ? '' : (value ?? 'ungraded')}
      onChange={({ target }) => onChange(LEVELS.find((level) => level === target.value) ?? null)}
    >
      {value === undefined && (
        <option value="" disabled>
          {label}
        </option>
      )}
      <option value="ungraded">Ungraded</option>
      {LEVELS.map((level) => (
        <option key={level} value={level}>
          {SEVERITY_NAMES[level]}
        </option>
      ))}
    </Select>
  );
}
