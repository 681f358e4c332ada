import type { Usage } from '@bleep/core';
import { PRODUCT_NAME } from '@bleep/core/shared';
import { clsx } from 'clsx';
import type { Headline } from '../../server/benchmarks.server';
import { duration, percent } from '../site/figures';
import { type Figure, usageFigures } from '../site/usage';
import { Section } from './section';
import { useReveal } from './use-reveal';

function Figures({ figures, size }: { figures: Figure[]; size: string }) {
  return (
    <dl className="grid gap-x-8 gap-y-8 sm:grid-cols-3">
      {figures.map(({ label, value, note }, index) => (
        <div key={label} className="reveal flex flex-col" style={{ transitionDelay: `${index * 100}ms` }}>
          <dt className="mt-2 font-semibold">{label}</dt>
          <dd className={`order-first font-extrabold tracking-[-0.04em] ${size}`}>{value}</dd>
          <dd className="mt-0.5 text-sm text-muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

function Comparison({ rows }: { rows: Headline['disguises'] }) {
  return (
    <figure className="mt-14 grid gap-x-8 gap-y-6 border-t pt-10 lg:grid-cols-3">
      <figcaption>
        <span className="block text-xl font-bold tracking-tight">Disguised words caught</span>
        <span className="mt-2 block text-sm leading-6 text-muted">
          Beside word-filter libraries from npm, in the same run. The disguises come from our own generator,
          which favours us.
        </span>
      </figcaption>
      <ul className="grid gap-2.5 text-sm lg:col-span-2">
        {rows.map(({ filter, percent: share }) => (
          <li
            key={filter}
            className={clsx(
              'grid grid-cols-[min(7.5rem,38%)_1fr_3rem] items-center gap-3',
              filter === PRODUCT_NAME ? 'font-bold' : 'text-muted',
            )}
          >
            <span className="truncate">{filter}</span>
            <span
              className={clsx(
                'reveal-bar h-5 min-w-0.5 rounded-[3px]',
                filter === PRODUCT_NAME ? 'bg-accent' : 'bg-line-strong/60',
              )}
              style={{ width: `${share}%` }}
            />
            <span className="text-right tabular-nums">{percent(share)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

export function StatsBand({ headline, usage }: { headline: Headline; usage: Usage | null }) {
  const measured = [
    {
      label: 'Detection accuracy',
      value: percent(headline.detectionPercent),
      note: 'Of offensive tweets are caught',
    },
    {
      label: 'False positives',
      value: percent(headline.falsePositivePercent),
      note: 'Of the Reddit comments we tuned on are flagged',
    },
    {
      label: 'Detection time',
      value: duration(headline.messageMs),
      note: `Per message; ${duration(headline.worstCaseMs)} for the worst in our benchmark`,
    },
  ];
  return (
    <div className="panel-dark border-y" {...useReveal()}>
      <Section
        id="stats"
        eyebrow="The numbers"
        title="Measured, mistakes included."
        lead={
          <>
            No filter is perfect, so here is how often this one is wrong.{' '}
            <a href="/docs#method" className="link">
              See how we measure
            </a>
            .
          </>
        }
      >
        <Figures figures={measured} size="text-6xl text-accent sm:text-5xl lg:text-7xl xl:text-8xl" />
        <Comparison rows={headline.disguises} />
        <h3 className="eyebrow mt-14 mb-6 border-t pt-10">Live from this installation</h3>
        <Figures figures={Object.values(usageFigures(usage))} size="text-4xl lg:text-5xl" />
      </Section>
    </div>
  );
}
