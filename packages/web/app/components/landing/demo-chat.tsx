import { formatCount } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { Check, Hash, Pause, Play, Trash2 } from 'lucide-react';
import { LAYERS, Marked, type Verdict } from '../site/verdict';
import { Badge, TONES } from '../ui/badge';
import { IconButton } from '../ui/button';
import { demoCounters, useDemo } from './use-demo';

type Sample = Verdict & { author: string };

const AVATARS = [TONES.info, TONES.warn, TONES.good, TONES.bad, TONES.neutral, TONES.accent];

/** An evening's chat, at two messages a minute. */
const clockAt = (turn: number) =>
  new Date(Date.UTC(2025, 0, 1, 21, 4, turn * 30)).toISOString().slice(11, 16);

function Message({ sample, turn, flashing }: { sample: Sample; turn: number; flashing: boolean }) {
  const avatar = AVATARS[turn % AVATARS.length];
  const [match] = sample.matches;
  return (
    <li
      data-flashing={flashing || undefined}
      className={clsx(
        'flex gap-3 border-l-2 px-4 py-2.5 transition-colors duration-500 last:animate-rise',
        flashing ? 'border-accent bg-accent-soft' : 'border-transparent',
      )}
    >
      <span
        aria-hidden="true"
        className={clsx('grid size-9 shrink-0 place-items-center rounded-full font-bold uppercase', avatar)}
      >
        {sample.author[0]}
      </span>
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2 text-xs whitespace-nowrap text-muted">
          <span className="text-sm font-semibold text-ink">{sample.author}</span>
          {clockAt(turn)}
          <span
            className={clsx(
              'ml-auto flex items-center gap-1 font-medium',
              match ? 'text-accent-ink' : 'text-good',
            )}
          >
            {match ? <Trash2 className="size-3.5" /> : <Check className="size-3.5" />}
            {match ? 'Blocked' : 'Allowed'}
            {match && <span className="max-sm:hidden">· {LAYERS[match.layer].name}</span>}
          </span>
        </p>
        <p className={clsx('mt-0.5 text-[0.9375rem]', match && !flashing && 'text-muted line-through')}>
          <Marked
            {...sample}
            className="inline-block rounded-[3px] bg-accent px-1 leading-snug font-medium text-on-accent"
          />
        </p>
      </div>
    </li>
  );
}

export function DemoChat({ samples }: { samples: Sample[] }) {
  const { tick, fresh, playing, toggle } = useDemo();
  const { scanned, blocked } = demoCounters(tick);
  const turns = samples.map((_, index) => tick + index);
  return (
    <section
      aria-label="Demo chat"
      className="panel-dark min-w-0 overflow-hidden rounded-2xl border shadow-pop"
    >
      <div className="flex h-13 items-center gap-2 border-b pr-2 pl-4">
        <Hash className="size-4 text-muted" />
        <span className="mr-auto font-semibold">general</span>
        <Badge tone="accent" dot>
          Demo
        </Badge>
        <IconButton
          label={playing ? 'Pause the demo' : 'Play the demo'}
          onClick={toggle}
          className="noscript:invisible"
        >
          {playing ? <Pause /> : <Play />}
        </IconButton>
      </div>
      <ol className="py-2">
        {turns.map((turn) => {
          const sample = samples[turn % samples.length];
          const flashing = fresh && turn === turns.at(-1) && !!sample?.matches.length;
          return sample && <Message key={turn} sample={sample} turn={turn} flashing={flashing} />;
        })}
      </ol>
      <dl className="grid grid-cols-2 divide-x border-t">
        {Object.entries({ 'Messages scanned': scanned, 'Threats blocked': blocked }).map(([label, count]) => (
          <div key={label} className="px-4 py-3">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="text-xl font-bold tabular-nums">{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      <p className="border-t px-4 py-2.5 text-xs text-muted">Made-up chat and counters. Real verdicts.</p>
    </section>
  );
}
