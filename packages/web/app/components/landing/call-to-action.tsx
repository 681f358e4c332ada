import { ArrowRight } from 'lucide-react';
import { WIDTH } from '../site/frame';
import { SmartLink } from '../site/smart-link';
import { SignInLink } from './sign-in-link';

export function CallToAction({ inviteUrl }: { inviteUrl: string }) {
  return (
    <section aria-labelledby="closing-title" className={`${WIDTH} pb-16 lg:pb-28`}>
      <div className="panel-dark grid items-end gap-x-16 gap-y-8 rounded-3xl border p-7 sm:p-12 lg:grid-cols-[1fr_auto] lg:p-16">
        <div>
          <h2
            id="closing-title"
            className="text-4xl leading-[1.1] font-extrabold tracking-[-0.04em] sm:text-7xl"
          >
            Two minutes to a{' '}
            <span className="inline-block -rotate-2 rounded-[0.08em] bg-accent px-[0.15em] text-on-accent">
              cleaner
            </span>{' '}
            server.
          </h2>
          <p className="mt-6 max-w-xl text-lg leading-relaxed text-muted">
            It filters from the moment that it joins. Not sure yet? Log-only mode shows what it would catch,
            and punishes nobody.
          </p>
        </div>
        <div className="grid gap-4 text-center text-sm">
          <SignInLink variant="primary" size="lg">
            Add to Discord <ArrowRight />
          </SignInLink>
          <SmartLink href={inviteUrl} className="link">
            Invite it without signing in
          </SmartLink>
        </div>
      </div>
    </section>
  );
}
