import type { ReactNode } from 'react';
import { WIDTH } from '../site/frame';

const HEADING = 'text-4xl leading-[1.02] font-extrabold tracking-[-0.035em] text-balance sm:text-5xl';

interface SectionProps {
  id: string;
  eyebrow: string;
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

export function Section({ id, eyebrow, title, lead, children }: SectionProps) {
  return (
    <div className={`${WIDTH} py-16 lg:py-28`}>
      <section id={id} aria-labelledby={`${id}-title`}>
        <p className="eyebrow">{eyebrow}</p>
        <div className="mt-4 mb-10 grid items-end gap-x-16 gap-y-5 lg:mb-14 lg:grid-cols-[1fr_min(27rem,45%)]">
          <h2 id={`${id}-title`} className={HEADING}>
            {title}
          </h2>
          <p className="text-lg leading-relaxed text-pretty text-muted">{lead}</p>
        </div>
        {children}
      </section>
    </div>
  );
}
