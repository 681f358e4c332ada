import { inviteUrl, PRODUCT_NAME } from '@bleep/core/shared';
import type { LinksFunction, LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { CallToAction } from '../components/landing/call-to-action';
import { DemoChat } from '../components/landing/demo-chat';
import { Features } from '../components/landing/features';
import { Header } from '../components/landing/header';
import { Hero } from '../components/landing/hero';
import { SignInPrompt } from '../components/landing/sign-in-prompt';
import { StatsBand } from '../components/landing/stats-band';
import { Steps } from '../components/landing/steps';
import { TryIt } from '../components/landing/try-it';
import { Footer } from '../components/site/frame';
import { pageMeta } from '../components/site/meta';
import { useAnchor } from '../components/site/use-anchor';
import { HEADLINE } from '../server/benchmarks.server';
import { redirectIfSignedIn } from '../server/guards.server';
import { readInstallation } from '../server/installation.server';
import { LANDING_SAMPLES } from '../server/site-samples.server';
import styles from '../styles/site.css?url';

export async function loader(args: LoaderFunctionArgs) {
  const { core, discord, links, publicUrl } = args.context;
  const [{ status, usage }] = await Promise.all([readInstallation(core), redirectIfSignedIn(args)]);
  return {
    status,
    usage,
    links,
    awaitsSignIn: await args.context.access.hasLink(),
    url: new URL('/', publicUrl).href,
    invite: inviteUrl({ discordUrl: discord.url, clientId: discord.clientId }),
    headline: HEADLINE,
    samples: LANDING_SAMPLES,
  };
}

/** Following an anchor must not ask the server again. */
export const shouldRevalidate = () => false;

export const links: LinksFunction = () => [{ rel: 'stylesheet', href: styles }];

export const meta: MetaFunction<typeof loader> = ({ data }) =>
  pageMeta(
    `${PRODUCT_NAME}: the free swear filter for Discord`,
    'Deletes swearing, even in disguise, and leaves innocent words alone. Strikes, timeouts, a live dashboard, and no stored messages.',
    data?.url,
  );

const DOCS_LINKS = {
  'Getting Started': '/docs#getting-started',
  'How It Works': '/docs#how-it-works',
  Commands: '/docs#commands',
  'Bypass System': '/docs#bypass-system',
  'Security & Privacy': '/docs#security-privacy',
  Troubleshooting: '/docs#troubleshooting',
};

export default function Landing() {
  const { status, usage, links, awaitsSignIn, invite, headline, samples } = useLoaderData<typeof loader>();
  useAnchor();
  const product = {
    Features: '#features',
    Dashboard: '/auth/discord',
    'System Status': links.status ?? '/docs#system-status',
    Community: links.community ?? '/docs#getting-help',
    Feedback: links.feedback ?? '/docs#getting-help',
    ...(links.source && { 'Source Code': links.source }),
  };
  return (
    <div className="site landing">
      <Header />
      <main id="content">
        {awaitsSignIn && <SignInPrompt />}
        <Hero>
          <DemoChat samples={samples.chat} />
        </Hero>
        <TryIt sample={samples.tryIt} />
        <Steps sample={samples.journey} safeWords={headline.safeWords} />
        <StatsBand headline={headline} usage={usage} />
        <Features />
        <CallToAction inviteUrl={invite} />
      </main>
      <Footer status={status} columns={{ Product: product, Documentation: DOCS_LINKS }} />
    </div>
  );
}
