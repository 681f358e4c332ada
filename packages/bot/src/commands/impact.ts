import {
  type Addition,
  counted,
  formatShare,
  type Impact,
  isHarmful,
  isRefusal,
  isRisky,
  type Replay,
  repairedEntries,
  truncate,
  type WordPreview,
} from '@bleep/core';
import { card, type Line } from '../interactions/replies';
import type { Call, Choice, Reply } from '../interactions/types';
import { plain, showItem, wordList } from '../support/format';
import { replayLines, runReplay } from './replay';

/** A row of buttons. */
const WORST_SHOWN = 5;
/** An offer to allow ordinary words covers only those that the answer shows. */
const ORDINARY_SHOWN = 50;

/** The entries that an answer names, with as many of their ordinary words as it has room for. */
export function worstOf({ previews }: Impact): WordPreview[] {
  const worst = previews.filter(isRisky).slice(0, WORST_SHOWN);
  const each = Math.floor(ORDINARY_SHOWN / worst.filter((one) => one.ordinary_total).length);
  return worst.map((one) => ({ ...one, ordinary: one.ordinary.slice(0, each) }));
}

function warning({ word, ordinary, ordinary_total: total, ordinary_share: share }: WordPreview): string {
  const entry = `⚠️ ${showItem(word, 'word')}`;
  const messages = `${formatShare(share)} of messages`;
  if (!total) return `${entry} is in ${messages}`;
  const part = ordinary.length < total ? ', such as' : '';
  return `${entry} also blocks ${counted(total, 'ordinary word')} (${messages})${part}: ${ordinary.join(', ')}`;
}

export function describeImpact(impact: Impact, verb = 'This would block'): Line[] {
  if (!impact.previews.length) return [];
  const sentence = `${verb} ${formatShare(impact.ordinary_share)} of ordinary messages.`;
  return [isHarmful(impact) ? `**${sentence}**` : sentence, ...worstOf(impact).map(warning)];
}

export interface Review {
  title: string;
  /** What was read, above the impact. */
  lines: Line[];
  /** What else would change, below it. */
  details?: Line[];
  impact: Impact;
  /** The button that goes ahead. */
  label: string;
  /** What the offer holds in memory. */
  bytes: number;
  accept(call: Call): Promise<Reply>;
  /** The same review, without these entries. */
  leaveOut(call: Call, entries: string[]): Promise<Reply>;
  others?: Choice[];
  /** What trying it on the server's chat would add, and what that showed. */
  additions?: Addition[];
  tried?: Replay;
}

/** The same review, with what the entries would have caught. */
function offerToTry(proposal: Review): Choice[] {
  const { additions, tried, details = [] } = proposal;
  if (!additions || tried) return [];
  const accept = (click: Call) =>
    runReplay(click, { additions }, (result) => review(click, { ...proposal, tried: result })).catch(
      (error) => {
        if (!isRefusal(error)) throw error;
        // The click has used up the offer.
        return review(click, { ...proposal, details: [...details, `❌ ${plain(error.message)}`] });
      },
    );
  return [{ label: 'Try it on your chat', accept }];
}

/** Asks before blocked entries are stored. Each of the worst has a button that leaves it out. */
export function review(call: Call, proposal: Review): Reply {
  const { title, lines, details = [], impact, label, bytes, accept, leaveOut, others = [], tried } = proposal;
  const caught = tried?.entries.filter(({ is_new }) => is_new).slice(0, WORST_SHOWN) ?? [];
  const repair = repairedEntries(impact);
  const remedy =
    impact.repair &&
    repair.length > 1 &&
    `Without the worst ${repair.length} it would block ${formatShare(impact.repair.ordinary_share)}: ${wordList(repair, 300)}`;
  const reply = card(
    title,
    [...lines, ...(tried ? replayLines(tried) : [...describeImpact(impact), remedy]), ...details],
    { color: 'warn' },
  );
  const withoutWorst: Choice = {
    label: `Leave out the worst ${repair.length}`,
    style: 'Primary',
    accept: (click) => leaveOut(click, repair),
  };
  return call.confirmations.offer(call, reply, {
    label: isHarmful(impact) ? `${label} anyway` : label,
    style: isHarmful(impact) ? 'Danger' : 'Primary',
    bytes,
    accept,
    others: [...(remedy ? [withoutWorst] : []), ...others, ...offerToTry(proposal)],
    secondRow: (caught.length ? caught : worstOf(impact)).map(({ word }) => ({
      label: `Leave out “${truncate(word, 40)}”`,
      accept: (click) => leaveOut(click, [word]),
    })),
  });
}
