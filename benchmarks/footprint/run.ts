// npm run bench:footprint. The memory and disk that the installed product takes, from its first start.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startSandbox } from '@bleep/sandbox';
import { createInstallation, REPOSITORY } from '../../tests/support/product';
import { peakMb, residentMb, treeResidentMb } from '../memory';
import { markdownTable, round, saveResults } from '../results';
import { installProduct, measureBuild } from './install';
import { createWorkload } from './workload';

const { values: flags } = parseArgs({ options: { quick: { type: 'boolean' } } });
const ROUNDS = flags.quick ? 2 : 5;
const ROUND_MESSAGES = flags.quick ? 10_000 : 20_000;
const REST_MS = 20_000;
/** V8 gives a grown heap back only once the process has been quiet for a minute or more. */
const QUIET_MS = 120_000;

const BARE_CLIENT = `
  import { Client, Events } from 'discord.js';
  const [api, token] = process.argv.slice(1);
  const client = new Client({ intents: ['Guilds', 'GuildMessages', 'MessageContent'], rest: { api } });
  await client.once(Events.ClientReady, () => console.log('ready')).login(token);`;

/** The least that any discord.js bot takes: connected, and doing nothing. */
async function measurePeer(): Promise<number> {
  const sandbox = await startSandbox();
  const args = ['--input-type=module', '-e', BARE_CLIENT, `${sandbox.url}/api`, sandbox.botToken];
  const client = spawn(process.execPath, args, { cwd: join(REPOSITORY, 'packages/bot') });
  try {
    await once(client.stdout, 'data', { signal: AbortSignal.timeout(REST_MS) });
    await sleep(REST_MS);
    return Math.round(residentMb(client.pid ?? 0));
  } finally {
    client.kill();
    await sandbox.close();
  }
}

async function measureProduct(installation: Awaited<ReturnType<typeof createInstallation>>) {
  const workload = createWorkload(installation);
  const { pid = 0, running } = installation.launch(['start']);
  const stages: { name: string; peakMb: number; idleMb: number }[] = [];

  async function measure(name: string, work: Promise<unknown>) {
    const peak = await peakMb(
      pid,
      work.then(() => sleep(REST_MS)),
    );
    stages.push({ name, peakMb: peak, idleMb: Math.round(treeResidentMb(pid)) });
    console.error(stages.at(-1));
  }

  await measure('The first start', running());
  await measure('100 servers get lists, one of 10,000 entries', workload.setUp());
  for (let done = 1; done <= ROUNDS; done++) {
    const name = `Chat, to ${(done * ROUND_MESSAGES).toLocaleString('en')} messages`;
    await measure(name, workload.chat(ROUND_MESSAGES));
    await workload.expectAllDeleted();
  }
  await measure('Two quiet minutes', sleep(QUIET_MS - REST_MS));
  return stages;
}

const scratch = await mkdtemp(join(tmpdir(), 'bleep-footprint-'));
try {
  const installed = flags.quick ? undefined : await installProduct(scratch);
  const installation = await createInstallation({}, installed && { command: [installed.bin] });
  const [stages, peerMb] = await Promise.all([
    measureProduct(installation).finally(installation.close),
    measurePeer(),
  ]);
  const footprint = markdownTable(
    ['Stage', 'Peak, MB', '20 s later, MB', `That ÷ bare discord.js (${peerMb} MB)`],
    stages.map(({ name, peakMb, idleMb }) => [name, peakMb, idleMb, round(idleMb / peerMb)]),
  );
  console.log(footprint);

  if (installed) {
    const build = await measureBuild(scratch);
    const peak = Math.max(...stages.map((stage) => stage.peakMb));
    const summary = `Installed, Bleep takes ${installed.diskMb} MB of disk. It idles at ${stages[0]?.idleMb} MB of memory when new and ${stages.at(-1)?.idleMb} MB after a busy run, in which it peaked at ${peak} MB.`;
    const building = `Installing the tools and building takes ${build.peakMb} MB of memory at its peak, and leaves a checkout of ${build.diskMb} MB.`;
    console.log(`\n${summary}\n${building}`);
    saveResults(
      'footprint',
      { installMb: installed.diskMb, peerMb, stages, build },
      { footprint, 'footprint-summary': summary, 'footprint-build': building },
    );
  }
} finally {
  await rm(scratch, { recursive: true, force: true });
}
