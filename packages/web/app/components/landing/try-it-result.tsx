import { counted } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { ArrowRight, CircleCheck, OctagonX } from 'lucide-react';
import { type ExplainedVerdict, LAYERS, Marked } from '../site/verdict';
import { Badge } from '../ui/badge';

const LISTED = 5;

export function TryItResult({ text, matches, reasons }: ExplainedVerdict) {
  if (!text.trim()) return <p className="text-muted">The verdict appears here as you type.</p>;
  const Icon = matches.length ? OctagonX : CircleCheck;
  const matchAt = new Map(matches.map((match) => [match.start, match]));
  // What was caught comes first, so that it is never among those left out.
  const listed = reasons.toSorted((a, b) => Number(matchAt.has(b.start)) - Number(matchAt.has(a.start)));
  return (
    <>
      <p
        role="status"
        className={clsx('flex items-center gap-2 font-bold', matches.length ? 'text-bad' : 'text-good')}
      >
        <Icon className="size-5" />
        {matches.length ? `Blocked: ${counted(matches.length, 'word')} caught` : 'Allowed: nothing caught'}
      </p>
      <p className="mt-2 line-clamp-4 text-lg leading-relaxed wrap-anywhere">
        <Marked
          text={text}
          matches={matches}
          className="rounded-[3px] bg-accent px-1 font-medium text-on-accent"
        />
      </p>
      <ul className="mt-3 grid gap-2 text-sm">
        {listed.slice(0, LISTED).map(({ start, end, reason }) => {
          const match = matchAt.get(start);
          return (
            <li key={start} className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
              <span className="max-w-40 truncate font-mono">{text.slice(start, end)}</span>
              {match ? (
                <>
                  <ArrowRight role="img" aria-label="reads as" className="size-3.5 text-muted" />
                  <span className="bar">{match.word}</span>
                  <Badge tone="accent">{LAYERS[match.layer].name}</Badge>
                </>
              ) : (
                <Badge tone="good">Spared</Badge>
              )}
              <span className="text-muted max-sm:basis-full">{reason}</span>
            </li>
          );
        })}
        {listed.length > LISTED && <li className="text-muted">and {listed.length - LISTED} more</li>}
      </ul>
    </>
  );
}
