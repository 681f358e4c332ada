import { DEFAULT_SETTINGS } from '@bleep/core/shared';
import { clsx } from 'clsx';
import { Download, Undo2 } from 'lucide-react';
import { Badge } from '../ui/badge';
import { buttonClass } from '../ui/button';

const SLIP = 'w-full max-w-72 rounded-lg border bg-surface text-sm shadow-card';

export function StrikesArt() {
  const { timeout_after_swears: timeout, kick_after_swears: kick } = DEFAULT_SETTINGS;
  const labels: Record<number, string> = { 1: 'Delete', [timeout]: 'Timeout', [kick]: 'Kick' };
  return (
    <div className="flex h-24 w-full max-w-72 items-end gap-2">
      {Array.from({ length: kick }, (_, index) => index + 1).map((strike) => (
        <div
          key={strike}
          className="flex h-full min-w-0 flex-1 flex-col items-center justify-end gap-1.5 text-xs font-medium"
        >
          {labels[strike]}
          <span
            className={clsx(
              'grid w-full place-items-center rounded font-bold',
              strike >= kick
                ? 'h-18 bg-ink text-page'
                : strike >= timeout
                  ? 'h-12 bg-accent text-on-accent'
                  : 'h-7 border bg-surface',
            )}
          >
            {strike}
          </span>
        </div>
      ))}
    </div>
  );
}

export function WordsArt() {
  return (
    <div className={`${SLIP} grid gap-2.5 p-3`}>
      <span>
        <span className="bar">*ass*</span> would also block
      </span>
      <span className="flex gap-1.5">
        {['class', 'pass', 'password'].map((word) => (
          <Badge key={word} tone="warn">
            {word}
          </Badge>
        ))}
      </span>
    </div>
  );
}

export function BypassArt() {
  return (
    <div className={`${SLIP} divide-y`}>
      {Object.entries({ '@Trusted': true, '#after-dark': true, '#general': false }).map(([name, on]) => (
        <div key={name} className="flex items-center justify-between px-3 py-1.5 font-medium">
          {name}
          <span
            className={clsx('flex w-8 rounded-full p-0.5', on ? 'justify-end bg-good' : 'bg-line-strong')}
          >
            <span className="size-3.5 rounded-full bg-surface" />
          </span>
        </div>
      ))}
    </div>
  );
}

const CURVE = 'M0 70C20 70 24 58 44 60S70 74 92 62 116 26 140 34 160 62 184 50 210 8 234 14 262 48 288 38';

export function ChartArt() {
  return (
    <svg viewBox="0 0 288 96" aria-hidden="true" className={`${SLIP} pt-2`}>
      <path d={`${CURVE}V96H0Z`} className="fill-accent/15" />
      <path d={CURVE} fill="none" strokeWidth="2.5" className="stroke-accent" />
    </svg>
  );
}

export function PardonArt() {
  return (
    <div className={`${SLIP} grid gap-2.5 p-3`}>
      <span className="flex items-center gap-2">
        <span className="font-semibold">mossy</span>
        <Badge tone="warn">Timed out</Badge>
        <Badge tone="info">Appealed</Badge>
      </span>
      <span className="flex gap-2">
        <span className={buttonClass({ variant: 'primary', size: 'sm' })}>
          <Undo2 /> Pardon
        </span>
        <span className={buttonClass({ size: 'sm' })}>
          <Download /> Export CSV
        </span>
      </span>
    </div>
  );
}

export function PrivacyArt() {
  return (
    <div className={`${SLIP} flex flex-wrap items-center gap-x-1.5 gap-y-2 p-3`}>
      {['w-10', 'w-16', 'w-6', 'word', 'w-12', 'w-20', 'w-8', 'w-14', 'w-24'].map((width) =>
        width === 'word' ? (
          <span key={width} className="bar">
            shit
          </span>
        ) : (
          <span
            key={width}
            className={`h-4 rounded-[3px] border border-dashed border-line-strong ${width}`}
          />
        ),
      )}
    </div>
  );
}
