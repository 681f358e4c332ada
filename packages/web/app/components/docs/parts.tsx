import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SmartLink } from '../site/smart-link';
import type { Figure } from '../site/usage';
import {
  SECTION_IDS,
  SECTIONS,
  type SectionId,
  SUBSECTION_TITLES,
  type SubsectionId,
  TOPICS,
} from './outline';

function Permalink({ id, children }: { id: string; children: ReactNode }) {
  return (
    <SmartLink href={`#${id}`} className="decoration-accent decoration-2 underline-offset-4 hover:underline">
      {children}
    </SmartLink>
  );
}

export function Section({ id, children }: { id: SectionId; children: ReactNode }) {
  return (
    <section id={id} data-heading className="mt-16 first:mt-0 lg:mt-24">
      <div className="border-b pb-6">
        <div className="flex items-center gap-4">
          <span
            aria-hidden="true"
            className="grid h-8 w-10 shrink-0 -rotate-6 place-items-center rounded bg-accent font-bold text-on-accent"
          >
            {SECTION_IDS.indexOf(id) + 1}
          </span>
          <h2 className="text-3xl leading-none font-extrabold tracking-[-0.03em] sm:text-4xl">
            <Permalink id={id}>{SECTIONS[id].title}</Permalink>
          </h2>
        </div>
        <p className="mt-4 text-lg text-muted">{SECTIONS[id].description}</p>
      </div>
      {children}
    </section>
  );
}

export function Subsection({ id, children }: { id: SubsectionId; children: ReactNode }) {
  return (
    <section id={id} data-heading className="doc mt-12">
      <h3 className="text-2xl font-bold tracking-tight">
        <Permalink id={id}>{SUBSECTION_TITLES[id]}</Permalink>
      </h3>
      {children}
    </section>
  );
}

export function Topic({ id, badge }: { id: keyof typeof TOPICS; badge?: ReactNode }) {
  return (
    <h4 id={id} className="mt-9 flex items-center gap-2 text-lg font-bold tracking-tight">
      <Permalink id={id}>{TOPICS[id].title}</Permalink>
      {badge}
    </h4>
  );
}

export function A({ href, children }: { href: string; children: ReactNode }) {
  return (
    <SmartLink href={href} className="link">
      {children}
    </SmartLink>
  );
}

export const FRAME = 'rounded-xl border bg-surface shadow-card';

/** Terms beside their meanings; on a phone, above them. */
export function Terms({ children }: { children: ReactNode }) {
  return <dl className={`${FRAME} divide-y text-[0.9375rem]`}>{children}</dl>;
}

export function Term({ name, children }: { name: ReactNode; children: ReactNode }) {
  return (
    <div className="grid gap-x-6 gap-y-1 px-4 py-3 leading-relaxed sm:grid-cols-[min(14rem,40%)_minmax(0,1fr)]">
      <dt className="font-semibold">{name}</dt>
      <dd className="text-muted">{children}</dd>
    </div>
  );
}

/** The first cell of each row names it. */
export function Table({ label, head, rows }: { label: string; head: string[]; rows: (string | number)[][] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section aria-label={label} tabIndex={0} className={`${FRAME} overflow-x-auto`}>
      <table className="w-full text-left text-sm tabular-nums [&_tr>*]:px-3 [&_tr>*]:py-2.5 sm:[&_tr>*]:px-4">
        <thead className="text-xs text-muted">
          <tr>
            {head.map((title) => (
              <th key={title} scope="col" className="font-semibold first:w-1/2">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name} className="border-t">
              <th scope="row" className="font-medium">
                {name}
              </th>
              {head.slice(1).map((title, index) => (
                <td key={title} className="whitespace-nowrap">
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Figures({ figures, className }: { figures: Figure[]; className?: string }) {
  return (
    <dl className={clsx('grid grid-cols-2 gap-3', className)}>
      {figures.map(({ label, value, note }) => (
        <div key={label} className={`${FRAME} p-4`}>
          <dt className="text-sm font-medium">{label}</dt>
          <dd className="mt-1 text-2xl font-extrabold tracking-tight">{value}</dd>
          <dd className="mt-1 text-xs leading-5 text-muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
