import { PRODUCT_NAME } from '@bleep/core/shared';
import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { WIDTH } from '../site/frame';
import { SmartLink } from '../site/smart-link';
import { buttonClass } from '../ui/button';
import { SignInLink } from './sign-in-link';

const PROMISES = ['Free forever', 'Set up in 2 minutes', 'Never stores messages'];

export function Hero({ children }: { children: ReactNode }) {
  return (
    <section
      className={`${WIDTH} grid items-center gap-x-12 gap-y-12 py-12 lg:grid-cols-[1fr_min(27rem,45%)] lg:py-20`}
    >
      <div>
        <p className="eyebrow flex items-center gap-2">
          <span className="size-2 rounded-full bg-accent ring-4 ring-accent/20" />
          The swear filter for Discord
        </p>
        <h1 className="mt-6 text-[clamp(2.5rem,14.2vw,5rem)] leading-[0.98] font-extrabold tracking-[-0.045em] lg:text-[min(7.4vw,6.25rem)]">
          Deletes the <span className="sr-only">swearing.</span>
          <span aria-hidden="true" className="block before:content-['s'] after:content-['t.']">
            <span className="bar-in mr-[0.06em] ml-[0.1em] inline-block h-[0.66em] w-[3em] translate-y-[0.03em] -rotate-3 rounded-[0.06em] bg-accent" />
          </span>{' '}
          <span className="block">Spares</span> Scunthorpe.
        </h1>
        <p className="mt-7 max-w-xl text-lg leading-relaxed text-muted">
          {PRODUCT_NAME} reads through dots, digits and look-alike letters, removes the message and counts the
          strike. A word that merely contains a rude one stays where it is.
        </p>
        <div className="mt-8 grid gap-3 sm:flex">
          <SignInLink variant="primary" size="lg">
            Add to Discord <ArrowRight />
          </SignInLink>
          <SmartLink href="/docs" className={buttonClass({ size: 'lg' })}>
            Learn More
          </SmartLink>
        </div>
        <ul className="mt-7 flex flex-wrap gap-x-6 gap-y-2 text-sm text-muted">
          {PROMISES.map((promise) => (
            <li key={promise} className="flex items-center gap-1.5">
              <Check className="size-4 text-accent-ink" />
              {promise}
            </li>
          ))}
        </ul>
      </div>
      {children}
    </section>
  );
}
