import type { RuleMatch } from '@bleep/core';
import {
  CATEGORY_LABELS,
  describeConsequence,
  describeExemption,
  describeLevel,
  type ShowItem,
  verdictOf,
} from '@bleep/core/shared';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { ResultOf } from '../../../server/operations';
import { TONES } from '../../components/ui/badge';

const LAYERS: Record<RuleMatch['layer'], string> = {
  direct: 'a direct match',
  variant: 'a character variant',
  transposition: 'swapped letters',
  'edit-distance': 'a near spelling',
  pattern: 'a pattern',
};

const MODES = {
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

export interface Tested {
  text: string;
  verdict: ResultOf<'testFilter'>;
}

function outcomeOf(
  { mode, exemption, consequence, member }: Tested['verdict'],
  show: ShowItem,
): string | null {
  if (mode === 'disabled') return MODES.disabled;
  if (exemption)
    return `Exempt: it would stay, because ${describeExemption(exemption, member?.name ?? 'the member', show)}.`;
  return mode === 'log_only' ? MODES.log_only : consequence && describeConsequence(consequence);
}

export function Verdict({ text, verdict, show }: Tested & { show: ShowItem }) {
  const {
    would_block: blocked,
    blocked_words,
    matches,
    allowed,
    reasons,
    level,
    consequence,
    member,
  } = verdict;
  const stays = verdict.exemption || consequence?.remedy === 'keep';
  const typed = ({ start, end }: { start: number; end: number }) => `“${text.slice(start, end)}”`;
  const source = ({ category, severity, list }: RuleMatch) =>
    category === 'custom'
      ? `your list${list ? ` “${list}”` : ''}, ${severity}`
      : `${CATEGORY_LABELS[category].toLowerCase()}, ${severity}`;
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
    ...verdict.out_of_scope.map(
      (match) => `${typed(match)} is on the list “${match.list}”, whose scope spares it here.`,
    ),
    ...reasons
      .filter(({ verdict, rule }) => verdict === 'spared' && rule !== 'allow-list')
      .map((spared) => `${typed(spared)} is spared (entry: “${spared.word}”). ${spared.reason}`),
  ]);
  return (
    <div
      className={clsx(
        'mt-4 rounded-xl p-4 text-sm wrap-anywhere',
        TONES[blocked ? (stays ? 'warn' : 'bad') : 'good'],
      )}
    >
      <p className="font-semibold">{verdictOf(verdict)}</p>
      <div className="text-ink *:mt-2">
        {blocked && <p>Blocked words: {blocked_words.join(', ')}</p>}
        {blocked && <Highlighted text={text} matches={matches} />}
        {[...lines].map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p>
          {member && `Tested as ${member.name}. `}
          {describeLevel(level, show)}
        </p>
        {blocked && <p className="font-medium">{outcomeOf(verdict, show)}</p>}
        {consequence?.masked && <p className="whitespace-pre-wrap">Reposted as: {consequence.masked}</p>}
      </div>
    </div>
  );
}
