import { statfsSync } from 'node:fs';
import { connectDatabase } from '@bleep/core';
import { startSandbox } from '@bleep/sandbox';
import { expect, it, onTestFinished } from 'vitest';
import { databaseOf, discordEnv } from '../support/product';
import { installOnImage } from './disk-image';

const POLLING = { timeout: 60_000, interval: 100 };

async function startFlooded(count, beforeFlood) {
  const sandbox = await startSandbox({ rateLimits: false });
  onTestFinished(() => sandbox.close());
  const installation = await installOnImage(discordEnv(sandbox));
  const bleep = await installation.start();
  beforeFlood(installation, bleep);
  const said = Array.from(
    { length: count },
    () => sandbox.sendMessage({ author: 'member', content: 'oh fuck' }).id,
  );
  await expect
    .poll(() => said.filter((messageId) => !sandbox.message({ messageId }).deleted), POLLING)
    .toEqual([]);

  /** After one more start. */
  async function stored() {
    expect((await (await installation.start()).stop()).code).toBe(0);
    const { sql, close } = await connectDatabase({ directory: installation.inData('database') });
    const [counts] = await sql`
      select count(*)::int as rows, (select sum(count)::int from strikes) as strikes from violations`.finally(
      close,
    );
    return counts;
  }
  return { installation, bleep, stored };
}

it('a stop on a full disk loses no row', async () => {
  let makeRoom;
  const { bleep, stored } = await startFlooded(300, (installation) => {
    makeRoom = installation.fill();
    expect(statfsSync(installation.inData()).bavail).toBe(0);
  });
  const { code, stdout } = await bleep.stop();
  expect([code, stdout]).toEqual([0, expect.stringContaining('Violations stay in the spool')]);
  makeRoom();
  expect(await stored()).toEqual({ rows: 300, strikes: 300 });
});

it('a power cut while the database is frozen loses no row', async () => {
  const { installation, bleep, stored } = await startFlooded(25, (_, one) =>
    process.kill(databaseOf(one), 'SIGSTOP'),
  );
  await installation.cut(bleep);
  expect(await stored()).toEqual({ rows: 25, strikes: 25 });
});
