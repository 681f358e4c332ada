import { CHANNEL_TYPES } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { useState } from 'react';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Input, Textarea } from '../../components/ui/input';
import { Select } from '../../components/ui/select';
import { useOperation } from '../data/use-operation';
import type { ViewOf } from '../data/views.server';
import { showWith } from '../parts/names';
import { type Tested, Verdict } from './test-verdict';

export function TestDialog({
  view,
  unsaved,
  onClose,
}: {
  view: ViewOf<'settings'>;
  unsaved: boolean;
  onClose(): void;
}) {
  const [text, setText] = useState('');
  const [tested, setTested] = useState<Tested>();
  const [channel, setChannel] = useState('');
  const [member, setMember] = useState('');
  const { run, busy } = useOperation('testFilter', ['Error testing filter', 'Error testing filter']);
  function test() {
    if (!text.trim() || busy) return;
    setTested(undefined);
    run({ message: text, channel_id: channel || undefined, member: member.trim() || undefined }, (verdict) =>
      setTested({ text, verdict }),
    );
  }
  return (
    <Dialog
      wide
      title="Test Filter"
      description="Enter a message to test against the filter:"
      onClose={onClose}
    >
      <Textarea
        rows={3}
        aria-label="Message to test"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          test();
        }}
      />
      <div className="mt-2 grid gap-2 sm:grid-cols-2">
        <Select
          aria-label="Channel to test in"
          value={channel}
          onChange={({ target }) => setChannel(target.value)}
        >
          <option value="">In a channel with no level</option>
          {view.channels?.map(({ id, name, type }) => (
            <option key={id} value={id}>
              In {type === CHANNEL_TYPES.category ? `the category ${name}` : `#${name}`}
            </option>
          ))}
        </Select>
        <Input
          aria-label="Member to test as"
          placeholder="As a member: username or ID"
          autoCapitalize="none"
          maxLength={100}
          value={member}
          onChange={({ target }) => setMember(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && test()}
        />
      </div>
      <p className={clsx('mt-2 text-xs', unsaved ? 'font-medium text-warn' : 'text-muted')}>
        {unsaved
          ? 'The test uses your saved settings, not the changes that you have yet to save.'
          : 'The message is not stored, and nobody gets a strike.'}
      </p>
      <div role="status">{tested && <Verdict {...tested} show={showWith(view.names)} />}</div>
      <DialogActions>
        <Button onClick={onClose}>Done</Button>
        <Button variant="primary" busy={busy} disabled={!text.trim()} onClick={test}>
          {busy ? 'Testing...' : 'Test'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
