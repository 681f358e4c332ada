import { inviteUrl, PRODUCT_NAME } from '@bleep/core/shared';
import type { LinksFunction, LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Contents } from '../components/docs/contents';
import { Header } from '../components/docs/header';
import { Section } from '../components/docs/parts';
import { Bypasses } from '../components/docs/sections/bypasses';
import { Commands } from '../components/docs/sections/commands';
import { Dashboard } from '../components/docs/sections/dashboard';
import { DetectionEngine, DetectionSteps, SafeWords } from '../components/docs/sections/detection';
import { GettingStarted } from '../components/docs/sections/getting-started';
import { Moderation } from '../components/docs/sections/moderation';
import { Performance } from '../components/docs/sections/performance';
import { Privacy } from '../components/docs/sections/privacy';
import { Troubleshooting } from '../components/docs/sections/troubleshooting';
import { Footer, WIDTH } from '../components/site/frame';
import { pageMeta } from '../components/site/meta';
import { useAnchor } from '../components/site/use-anchor';
import { HEADLINE, METHOD } from '../server/benchmarks.server';
import { readInstallation } from '../server/installation.server';
import { DOCS_SAMPLES } from '../server/site-samples.server';
import styles from '../styles/site.css?url';

export async function loader({
  context: { core, discord, links, privacyContact, publicUrl },
}: LoaderFunctionArgs) {
  return {
    ...(await readInstallation(core)),
    links,
    privacyContact,
    url: new URL('/docs', publicUrl).href,
    invite: inviteUrl({ discordUrl: discord.url, clientId: discord.clientId }),
    safeWords: HEADLINE.safeWords,
    method: METHOD,
    samples: DOCS_SAMPLES,
  };
}

/** Following an anchor must not ask the server again. */
export const shouldRevalidate = () => false;

export const links: LinksFunction = () => [{ rel: 'stylesheet', href: styles }];

export const meta: MetaFunction<typeof loader> = ({ data }) =>
  pageMeta(
    `Documentation · ${PRODUCT_NAME}`,
    `Set up ${PRODUCT_NAME} in your Discord server: permissions, detection, escalation, every command, the dashboard and privacy.`,
    data?.url,
  );

export default function Docs() {
  const { status, usage, uptime, links, privacyContact, invite, safeWords, method, samples } =
    useLoaderData<typeof loader>();
  useAnchor();
  const columns = {
    Product: { Features: '#how-it-works', Dashboard: '/dashboard', Documentation: '#getting-started' },
    Support: {
      Troubleshooting: '#troubleshooting',
      'System Status': links.status ?? '#system-status',
      Security: '#security-privacy',
    },
  };
  return (
    <div className="site">
      <Header status={status} community={links.community} />
      <div className={`${WIDTH} grid gap-x-14 lg:grid-cols-[16.5rem_1fr] xl:gap-x-24`}>
        <aside className="sticky top-16 -ml-3 max-h-[calc(100dvh-4rem)] self-start overflow-y-auto px-1 py-10 max-lg:hidden">
          <Contents status={status} community={links.community} />
        </aside>
        <main id="content" className="max-w-3xl min-w-0 pt-10 pb-24">
          <GettingStarted inviteUrl={invite} />
          <Section id="how-it-works">
            <DetectionEngine />
            <DetectionSteps caught={samples.caught} />
            <SafeWords count={safeWords} spared={samples.spared} />
            <Performance method={method} usage={usage} uptime={uptime} />
          </Section>
          <Moderation />
          <Commands />
          <Dashboard />
          <Bypasses />
          <Privacy source={links.source} contact={privacyContact} />
          <Troubleshooting status={status} links={links} />
        </main>
      </div>
      <Footer status={status} columns={columns} />
    </div>
  );
}
