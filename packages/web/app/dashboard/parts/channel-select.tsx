import { CHANNEL_TYPES, type Channel } from '@bleep/core/shared';
import type { ComponentProps } from 'react';
import { Select } from '../../components/ui/select';

interface ChannelSelectProps extends ComponentProps<typeof Select> {
  /** Null while Discord has not sent them. */
  channels: Channel[] | null;
  /** What choosing none is called. */
  none: string;
  /** It stays on offer even if it is hidden from the bot. */
  stored: unknown;
  value: string;
  onChoose(id: string | null): void;
}

/** Chooses a text channel. */
export function ChannelSelect({
  channels: all,
  none,
  stored,
  value,
  onChoose,
  ...props
}: ChannelSelectProps) {
  const channels = all?.filter(
    ({ id, type, hidden }) => type === CHANNEL_TYPES.text && (!hidden || id === stored),
  );
  return (
    <Select
      {...props}
      value={value}
      disabled={!channels?.length}
      onChange={(event) => onChoose(event.target.value || null)}
    >
      {!channels && <option value={value}>Loading channels...</option>}
      {channels && <option value="">{none}</option>}
      {channels && value && !channels.some(({ id }) => id === value) && (
        <option value={value}>Channel not found</option>
      )}
      {channels?.map(({ id, name, hidden }) => (
        <option key={id} value={id}>
          {hidden ? 'A channel that is hidden from the bot' : `#${name}`}
        </option>
      ))}
    </Select>
  );
}
