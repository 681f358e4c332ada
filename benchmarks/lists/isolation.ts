// npm run bench:isolation. One admin sends the largest requests there are, while another server's members swear.
import { setTimeout as sleep } from 'node:timers/promises';
import { REPLAY } from '@bleep/core';
import { startSandbox } from '@bleep/sandbox';
import { ORDINARY_WORDS } from '../../packages/core/src/lists/preview/ordinary-words.generated';
import { createInstallation, discordEnv } from '../../tests/support/product';
import { createWebClient } from '../../tests/support/web-client';
import { deletedIds } from '../load/protocol';
import { childrenOf, residentMb } from '../memory';
import { markdownTable, percentile, round, saveResults } from '../results';
import { syntheticMessages } from '../speed/messages';
import { LARGEST, REFUSED, REPLAYS, type Request, type Steps } from './requests';

const SWEAR_EVERY_MS = 50;
const QUIET_MS = 10_000;

/** When each offensive message that still stands was sent. */
const standing = new Map<string, number>();
let delaysMs: number[] = [];
const sandbox = await startSandbox({
  rateLimits: false,
  onRequest({ method, path, body }) {
    for (const id of deletedIds(method, path, body && JSON.stringify(body))) {
      const sentAt = standing.get(id);
      if (sentAt) delaysMs.push(performance.now() - sentAt);
      standing.delete(id);
    }
  },
});
const [other] = sandbox.generateGuilds({ count: 1 });

async function measureSteps(installation: Awaited<ReturnType<typeof createInstallation>>, steps: Steps) {
  const { pid = 0 } = await installation.start();
  const [databasePid = 0] = childrenOf(pid);
  const guild = sandbox.idOf({});
  const admin = createWebClient(installation.webUrl);
  await admin.signIn('owner');
  await admin.request('/servers', { method: 'POST', body: new URLSearchParams({ guild }) });
  await (await admin.request('/dashboard')).arrayBuffer();

  async function send({ method, path, body, status }: Request) {
    const url = path.startsWith('/dashboard') ? path : `/api/guild/${guild}${path}`;
    const response = await admin.request(url, { method, body: body as BodyInit });
    if (response.status !== status)
      throw new Error(`${path} got ${response.status}: ${await response.text()}`);
    // Not parsed, because this process is also the clock.
    await response.arrayBuffer();
  }

  async function measure(name: string, work: () => Promise<unknown>) {
    delaysMs = [];
    const peak = { bleep: 0, database: 0 };
    const swearing = setInterval(() => {
      const sentAt = performance.now();
      standing.set(
        sandbox.sendMessage({ author: 'member', channel: other?.channelId, content: 'fuck' }).id,
        sentAt,
      );
      peak.bleep = Math.max(peak.bleep, residentMb(pid));
      peak.database = Math.max(peak.database, residentMb(databasePid));
    }, SWEAR_EVERY_MS);
    const began = performance.now();
    await work();
    const seconds = round((performance.now() - began) / 1000);
    // What a request sets off, such as reading the new rules, is counted too.
    await sleep(500);
    clearInterval(swearing);
    while (standing.size) await sleep(SWEAR_EVERY_MS);
    const sorted = delaysMs.sort((a, b) => a - b);
    console.error(name);
    return { name, seconds, medianMs: percentile(sorted, 0.5), worstMs: percentile(sorted, 1), peak };
  }

  await measure('Warming up', () => sleep(QUIET_MS));
  const quiet = await measure('No request', () => sleep(QUIET_MS));
  const measured = [quiet];
  for (const [name, requests] of Object.entries(steps)) {
    measured.push(
      await measure(name, async () => {
        for (const request of requests) await send(request);
      }),
    );
  }

  return measured.map(({ peak, ...step }) => ({
    ...step,
    grownMb: Math.round(peak.bleep - quiet.peak.bleep),
    databaseGrownMb: Math.round(peak.database - quiet.peak.database),
  }));
}

async function inNewProcess(steps: Steps) {
  const installation = await createInstallation({
    ...discordEnv(sandbox),
    DISCORD_REQUESTS_PER_SECOND: '10000',
  });
  return measureSteps(installation, steps).finally(installation.close);
}

try {
  const steps = [...(await inNewProcess(LARGEST)), ...(await inNewProcess(REFUSED)).slice(1)];
  for (const content of syntheticMessages(ORDINARY_WORDS.split(' '), REPLAY.messages))
    sandbox.sendMessage({ author: 'member', content });
  steps.push(...(await inNewProcess(REPLAYS)).slice(1));
  const isolation = markdownTable(
    [
      'The admin sends',
      'Takes, s',
      'Median deletion, ms',
      'Slowest, ms',
      'Bleep has grown, MB',
      'Its database, MB',
    ],
    steps.map((step) => [
      step.name,
      step.seconds,
      step.medianMs,
      step.worstMs,
      step.grownMb,
      step.databaseGrownMb,
    ]),
  );
  console.log(isolation);
  saveResults('isolation', { steps }, { isolation });
} finally {
  await sandbox.close();
}
