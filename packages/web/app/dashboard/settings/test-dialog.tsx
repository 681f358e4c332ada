import type { Explanation, RuleMatch } from '@bleep/core';
import { CATEGORY_LABELS } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { TONES } from '../../components/ui/badge';
import { Button } from '../../components/ui/button';
import { Dialog, DialogActions } from '../../components/ui/dialog';
import { Textarea } from '../../components/ui/input';
import { useOperation } from '../data/use-operation';

const LAYERS: Record<RuleMatch['layer'], string> = {
  direct: 'a direct match',
  variant: 'a character variant',
  transposition: 'swapped letters',
  'edit-distance': 'a near spelling',
  pattern: 'a pattern',
};

const MODES = {
  active: '',
  log_only: 'Log-only mode is on, so it would be recorded and left in place.',
  disabled: 'The filter is off, so nothing would happen to it now.',
};

function Highlighted({ text, matches }: { text: string; matches: RuleMatch[] }) {
  const pieces: ReactNode[] = [];
  let at = 0;
  for (const { start, end } of matches.toSorted((a, b) => a.start - b.start)) {
    if (end <= at) continue;
    pieces.push(
      text.slice(at, start),
      <mark key={end} className="rounded-xs bg-accent px-0.5 text-on-accent">
        {text.slice(Math.max(at, start), end)}
      </mark>,
    );
    at = end;
  }
  return (
    <p className="whitespace-pre-wrap rounded-md bg-surface p-3">
      {pieces}
      {text.slice(at)}
    </p>
  );
}

function Verdict({ text, verdict }: { text: string; verdict: Explanation }) {
  const { would_block: blocked, blocked_words, matches, allowed, reasons, mode } = verdict;
  const typed = ({ start, end }: { start: number; end: number }) => `“${text.slice(start, end)}”`;
  const source = ({ category, severity }: RuleMatch) =>
    category === 'custom' ? 'your list' : `${CATEGORY_LABELS[category].toLowerCase()}, ${severity}`;
  const reasonAt = new Map(reasons.map(({ start, reason }) => [start, reason]));
  const why = ({ layer, start }: RuleMatch) => (layer === 'pattern' ? '' : (reasonAt.get(start) ?? ''));
  const lines = new Set([
    ...matches.map(
      (match) =>
        `${typed(match)} is “${match.word}” by ${LAYERS[match.layer]} (${source(match)}). ${why(match)}`,
    ),
    ...allowed.map(
      (match) => `${typed(match)} would match “${match.word}”, but your allow list lets it through.`,
    ),
    ...reasons
      .filter(({ verdict, rule }) => verdict === 'spared' && rule !== 'allow-list')
      .map((spared) => `${typed(spared)} is spared (entry: “${spared.word}”). ${spared.reason}`),
  ]);
  return (
    <div className={clsx('mt-4 rounded-xl p-4 text-sm wrap-anywhere', TONES[blocked ? 'bad' : 'good'])}>
      <p className="font-semibold">
        {blocked ? '❌ Message would be BLOCKED' : '✅ Message would be ALLOWED'}
      </p>
      <div className="text-ink *:mt-2">
        {blocked && <p>Blocked words: {blocked_words.join(', ')}</p>}
        {blocked && <Highlighted text={text} matches={matches} />}
        {[...lines].map((line) => (
          <p key={line}>{line}</p>
        ))}
        {blocked && MODES[mode] && <p className="font-medium">{MODES[mode]}</p>}
      </div>
    </div>
  );
}

export function TestDialog({ unsaved, onClose }: { unsaved: boolean; onClose(): void }) {
  const [text, setText] = useState('');
  const [tested, setTested] = useState<{ text: string; verdict: Explanation }>();
  const { run, busy } = useOperation('testFilter', ['Error testing filter', 'Error testing filter']);
  function test() {
    if (!text.trim() || busy) return;
    setTested(undefined);
    run({ message: text }, (verdict) => setTested({ text, verdict }));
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
      <p className={clsx('mt-2 text-xs', unsaved ? 'font-medium text-warn' : 'text-muted')}>
        {unsaved
          ? 'The test uses your saved settings, not the changes that you have yet to save.'
          : 'The message is not stored, and nobody gets a strike.'}
      </p>
      <div role="status">{tested && <Verdict {...tested} />}</div>
      <DialogActions>
        <Button onClick={onClose}>Done</Button>
        <Button variant="primary" busy={busy} disabled={!text.trim()} onClick={test}>
          {busy ? 'Testing...' : 'Test'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
