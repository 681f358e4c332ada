import {
  formatCount,
  formatShare,
  type Impact,
  isHarmful,
  isRisky,
  repairedEntries,
  summarise,
  type WordPreview,
} from '@bleep/core/shared';
import { X } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../../components/ui/button';
import { Notice } from '../../components/ui/notice';
import { useRovingFocus } from '../parts/use-roving-focus';
import { WordBars } from '../parts/word-bars';
import { AllowableWords, OrdinaryWords } from './ordinary-words';

const WORST_SHOWN = 5;
const HARMLESS_SHOWN = 3;

interface ImpactReportProps {
  impact: Impact;
  /** For a few typed entries: harmless ones are shown too, and ordinary words can be allowed on the spot. */
  detailed?: boolean;
  /** The named list that would allow them. */
  name?: string;
  busy?: boolean;
  onLeaveOut(entries: string[]): void;
}

function Entry({
  preview,
  detailed,
  name,
  busy,
  onLeaveOut,
}: { preview: WordPreview } & Omit<ImpactReportProps, 'impact'>) {
  const { word, disguises, ordinary_total: total, ordinary_share: share } = preview;
  return (
    <li className="space-y-1.5 py-2 text-sm">
      <div className="flex items-center gap-2">
        <WordBars words={[word]} />
        <span className="ml-auto shrink-0 text-muted tabular-nums">{formatShare(share)}</span>
        <IconButton
          label={`Leave out ${word}`}
          className="size-7!"
          aria-disabled={busy || undefined}
          onClick={() => busy || onLeaveOut([word])}
        >
          <X />
        </IconButton>
      </div>
      {detailed && disguises.length > 0 && (
        <p className="flex flex-wrap items-center gap-1">
          <span className="mr-1 text-muted">Also catches</span>
          {disguises.map((disguise) => (
            <bdi key={disguise} className="max-w-full truncate rounded-sm bg-sunken px-1.5 py-0.5">
              {disguise}
            </bdi>
          ))}
        </p>
      )}
      {total > 0 &&
        (detailed ? <AllowableWords preview={preview} name={name} /> : <OrdinaryWords preview={preview} />)}
    </li>
  );
}

/** The share of ordinary messages that some entries would block, and the worst of them. */
export function ImpactReport({ impact, ...rest }: ImpactReportProps) {
  const [expanded, setExpanded] = useState(false);
  const risky = impact.previews.filter(isRisky);
  const harmless = rest.detailed
    ? impact.previews.filter((one) => !isRisky(one)).slice(0, HARMLESS_SHOWN)
    : [];
  const shown = [...(expanded ? risky : risky.slice(0, WORST_SHOWN)), ...harmless];
  const { listProps } = useRovingFocus(shown.length);
  if (!impact.previews.length) return null;
  const repair = repairedEntries(impact);
  const remedy = impact.repair && repair.length > 1 && impact.repair;
  return (
    <div>
      <Notice
        role="status"
        tone={isHarmful(impact) ? 'bad' : 'good'}
        title={`This would block ${formatShare(impact.ordinary_share)} of ordinary messages`}
        action={
          remedy && (
            <Button size="sm" busy={rest.busy} onClick={() => rest.onLeaveOut(repair)}>
              Leave out the worst {formatCount(repair.length)}
            </Button>
          )
        }
      >
        {remedy
          ? `Without these it would block ${formatShare(remedy.ordinary_share)}: ${summarise(repair, 8)}.`
          : 'That is an estimate from samples. Your own chat may differ, above all in another language.'}
      </Notice>
      {shown.length > 0 && (
        <ul {...listProps} aria-label="Entries, worst first" className="mt-1 divide-y">
          {shown.map((preview) => (
            <Entry key={`${preview.kind} ${preview.word}`} preview={preview} {...rest} />
          ))}
        </ul>
      )}
      {!expanded && risky.length > WORST_SHOWN && (
        <button type="button" className="link text-sm" onClick={() => setExpanded(true)}>
          Show the next {risky.length - WORST_SHOWN}
        </button>
      )}
    </div>
  );
}
