import { PRODUCT_NAME } from '@bleep/core/shared';
import type { MetaFunction } from '@remix-run/node';
import { useSearchParams } from '@remix-run/react';
import type { SignInProblem } from '../../server/auth/routes';
import { LogoMark } from '../components/logo';
import { buttonClass } from '../components/ui/button';

const EXPLANATIONS: Record<SignInProblem, string> = {
  denied: `You cancelled at Discord. ${PRODUCT_NAME} asks only for your name, your avatar and your list of servers, to show the ones that you manage.`,
  expired:
    'That sign-in had expired, was already used, or was started in another tab or browser. Check that cookies are allowed for this site.',
  discord: 'Discord did not complete the sign-in. That usually passes within minutes.',
  setup: `Discord refused this installation's credentials. Whoever runs it should check DISCORD_CLIENT_ID and DISCORD_CLIENT_SECRET.`,
  database: 'The database is unreachable, so your sign-in could not be saved. Try again in a moment.',
};

export const meta: MetaFunction = () => [
  { title: `Not signed in · ${PRODUCT_NAME}` },
  { name: 'robots', content: 'noindex' },
];

export default function SignInFailed() {
  const [params] = useSearchParams();
  const known = Object.entries(EXPLANATIONS).find(([reason]) => reason === params.get('reason'));
  return (
    <main className="mx-auto flex min-h-dvh max-w-lg flex-col items-center justify-center gap-4 p-6 text-center">
      <LogoMark className="size-12" />
      <h1 className="text-2xl font-bold tracking-tight">Sign-in did not finish</h1>
      <p className="text-muted">{known?.[1] ?? EXPLANATIONS.expired}</p>
      <div className="mt-2 flex gap-2">
        <a href="/auth/discord" className={buttonClass({ variant: 'primary' })}>
          Try Again
        </a>
        <a href="/" className={buttonClass()}>
          Home
        </a>
      </div>
    </main>
  );
}
