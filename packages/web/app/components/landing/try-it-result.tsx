import { counted } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { ArrowRight, CircleCheck, OctagonX } from 'lucide-react';
import { LAYERS, Marked, type Verdict } from '../site/verdict';
import { Badge } from '../ui/badge';

const LISTED = 5;

export function TryItResult({ text, matches }: Verdict) {
  if (!text.trim()) return <p className="text-muted">The verdict appears here as you type.</p>;
  const Icon = matches.length ? OctagonX : CircleCheck;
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
        {matches.slice(0, LISTED).map(({ start, end, word, layer }) => (
          <li key={start} className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
            <span className="max-w-40 truncate font-mono">{text.slice(start, end)}</span>
            <ArrowRight role="img" aria-label="reads as" className="size-3.5 text-muted" />
            <span className="bar">{word}</span>
            <Badge tone="accent">{LAYERS[layer].name}</Badge>
            <span className="text-muted max-sm:hidden lg:max-xl:hidden">{LAYERS[layer].how}</span>
          </li>
        ))}
        {matches.length > LISTED && <li className="text-muted">and {matches.length - LISTED} more</li>}
      </ul>
    </>
  );
}
