import { setTimeout as sleep } from 'node:timers/promises';
import { connectDatabase } from '@bleep/core';
import { startSandbox } from '@bleep/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { createInstallation, databaseOf, discordEnv } from '../support/product';
import { createWebClient } from '../support/web-client';
import { describeCluster, GUILDS } from './cluster';
import { chatThroughFaults, expectNothingMissed, prepareGuilds, SEED, TIMEOUT } from './random-faults';

test(`on the embedded database, nothing is missed or doubled (seed ${SEED})`, TIMEOUT, async () => {
  const sandbox = await startSandbox({ rateLimits: false });
  const installation = await createInstallation(discordEnv(sandbox));
  onTestFinished(async () => {
    await installation.close();
    await sandbox.close();
  });
  const bots = [await installation.start()];
  const admins = GUILDS.map(() => createWebClient(installation.webUrl));
  await admins[0].signIn('owner');
  await admins[1].signIn('outsider');
  const api = (index, method, path, body) =>
    admins[index].json(method, `/api/guild/${sandbox.idOf({ guild: GUILDS[index] })}${path}`, body);
  await prepareGuilds(sandbox, api);

  const chat = await chatThroughFaults({
    sandbox,
    api,
    bots,
    restart: () => installation.start(),
    async killInOutage(ms, kill) {
      process.kill(databaseOf(bots[0]), 'SIGSTOP');
      await sleep(ms);
      await kill();
    },
    async interruptDatabase(ms, isCrash) {
      const database = databaseOf(bots[0]);
      process.kill(database, 'SIGSTOP');
      await sleep(ms);
      process.kill(database, isCrash ? 'SIGKILL' : 'SIGCONT');
    },
  });

  expect((await bots[0].stop()).code).toBe(0);
  const database = await connectDatabase({ directory: `${installation.dataDirectory}/database` });
  onTestFinished(() => database.close());
  await expectNothingMissed(sandbox, database.sql, chat);
});

describeCluster('with two bots', (cluster) => {
  test(`nothing is missed or doubled (seed ${SEED})`, TIMEOUT, async () => {
    const { sandbox, api, bots, postgres, sql } = cluster;
    await prepareGuilds(sandbox, api);
    const chat = await chatThroughFaults({
      sandbox,
      api,
      bots,
      restart: cluster.startBot,
      async killInOutage(ms, kill) {
        await postgres.stop();
        await sleep(ms);
        await kill(postgres.start);
      },
      async interruptDatabase(ms) {
        await postgres.stop();
        await sleep(ms);
        await postgres.start();
      },
    });
    for (const bot of bots) expect((await bot.stop()).code).toBe(0);
    await expectNothingMissed(sandbox, sql, chat);
  });
});
