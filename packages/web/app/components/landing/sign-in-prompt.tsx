import { WIDTH } from '../site/frame';
import { SignInLink } from './sign-in-link';

/** For someone who opened a dashboard link while signed out. */
export function SignInPrompt() {
  return (
    <section aria-labelledby="sign-in" className="border-b bg-accent-soft">
      <div className={`${WIDTH} flex flex-wrap items-center justify-between gap-x-8 gap-y-4 py-6`}>
        <div>
          <h2 id="sign-in" className="text-xl font-bold tracking-tight">
            Sign in to open the dashboard
          </h2>
          <p className="mt-1">You then go straight to the page that you asked for.</p>
        </div>
        <SignInLink variant="primary" size="lg" className="max-sm:w-full">
          Sign in with Discord
        </SignInLink>
      </div>
    </section>
  );
}
