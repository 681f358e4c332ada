import { ACTION_TYPE_LABELS, formatCount } from '@bleep/core/shared';
import { ArrowRight } from 'lucide-react';
import { LAYERS, type Verdict } from '../site/verdict';
import { Badge } from '../ui/badge';
import { Section } from './section';

export function Steps({ sample, safeWords }: { sample: Verdict; safeWords: number }) {
  const [match] = sample.matches;
  const steps = [
    {
      title: 'Message arrives',
      body: 'New messages and edits, and the side doors too: forwards, polls, file names and thread titles.',
      shown: <span className="rounded-xl rounded-bl-sm border bg-surface px-3 py-2">{sample.text}</span>,
    },
    {
      title: 'Instant analysis',
      body: 'Look-alike letters are converted, hidden characters dropped, and stretched or spaced words closed up.',
      shown: match && (
        <>
          <span className="font-mono">{sample.text.slice(match.start, match.end)}</span>
          <ArrowRight className="size-4 text-muted" />
          <span className="bar">{match.word}</span>
        </>
      ),
    },
    {
      title: 'Smart decision',
      body: `${Object.keys(LAYERS).length} detection layers look for a match. ${formatCount(safeWords)} safe words can veto any guess that they make.`,
      shown: match && (
        <>
          <Badge className="bg-surface">Not a safe word</Badge>
          <Badge tone="accent">{LAYERS[match.layer].name}</Badge>
        </>
      ),
    },
    {
      title: 'Action taken',
      body: `The message goes and a strike is counted. Your choice of ${Object.keys(ACTION_TYPE_LABELS).length} modes decides what repeat offenders get.`,
      shown: (
        <>
          <Badge tone="bad">Deleted</Badge>
          <Badge tone="warn">Strike 1</Badge>
          <Badge tone="info">Logged</Badge>
        </>
      ),
    },
  ];
  return (
    <Section
      id="how-it-works"
      eyebrow="How it works"
      title="Four steps between send and gone."
      lead="Fixed rules, not AI. The same message always gets the same verdict, and you can always ask why."
    >
      <ol className="grid gap-x-6 gap-y-10 sm:grid-cols-2 xl:grid-cols-4">
        {steps.map(({ title, body, shown }, index) => (
          <li key={title} className="flex flex-col">
            <div className="flex items-center gap-3">
              <span className="grid h-7 w-9 -rotate-6 place-items-center rounded bg-ink text-sm font-bold text-page">
                {index + 1}
              </span>
              <h3 className="text-lg font-bold tracking-tight">{title}</h3>
              <span className="h-px flex-1 bg-line-strong/50" />
            </div>
            <p className="mt-3 mb-5 flex-1 leading-relaxed text-muted">{body}</p>
            <div
              aria-hidden="true"
              className="flex h-20 flex-wrap content-center items-center justify-center gap-2 rounded-xl bg-sunken text-sm sm:h-24"
            >
              {shown}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
