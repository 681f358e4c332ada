import { LEVEL_NAMES, type RoleLevel } from '@bleep/core/shared';
import { useState } from 'react';
import { Select } from '../../components/ui/select';
import { useOperation } from '../data/use-operation';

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
  const { run, busy } = useOperation('setLevel', [`Failed to update ${of}`, `Error updating ${of}`]);
  const [chosen, setChosen] = useState('');
  return (
    <Select
      aria-label={`Level of ${name}`}
      className="w-32 shrink-0"
      value={busy ? chosen : (level ?? '')}
      onChange={({ target: { value } }) => {
        setChosen(value);
        run({ of, id, level: (value || null) as RoleLevel | null });
      }}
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
