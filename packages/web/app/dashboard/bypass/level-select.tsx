import { LEVEL_NAMES, type RoleLevel } from '@bleep/core/shared';
import { Select } from '../../components/ui/select';
import { useWriteQueue } from '../data/write-queue';

const CHOICES: Record<'channel' | 'role', RoleLevel[]> = {
  channel: ['mild', 'strong', 'severe'],
  role: ['strong', 'severe', 'off'],
};

interface LevelSelectProps {
  of: keyof typeof CHOICES;
  id: string;
  name: string;
  level: RoleLevel | undefined;
}

/** A channel's or role's own level, saved as it is chosen. */
export function LevelSelect({ of, id, name, level }: LevelSelectProps) {
  const { enqueue, waitingFor } = useWriteQueue();
  const subject = `level ${id}`;
  return (
    <Select
      aria-label={`Level of ${name}`}
      className="w-32 shrink-0"
      value={String(waitingFor(subject)?.value ?? level ?? '')}
      onChange={({ target: { value } }) =>
        enqueue({
          operation: 'setLevel',
          input: { of, id, level: (value || null) as RoleLevel | null },
          failure: [`Failed to update ${of}`, `Error updating ${of}`],
          subject,
          value,
        })
      }
    >
      <option value="">Inherit</option>
      {[...new Set([...CHOICES[of], ...(level ? [level] : [])])].map((one) => (
        <option key={one} value={one}>
          {LEVEL_NAMES[one]}
        </option>
      ))}
    </Select>
  );
}
