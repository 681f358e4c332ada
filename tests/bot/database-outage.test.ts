import { openDatabase } from '@bleep/core';
import { textOf } from '@bleep/sandbox';
import { expect, it, onTestFinished } from 'vitest';
import { hasPostgres, startPostgres } from '../support/services';
import { startStack } from '../support/stack';
import { SWEAR } from './harness';

it.skipIf(!hasPostgres)(
  'answers commands without PostgreSQL, and records arrivals and removals later',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.close);
    const database = await openDatabase({ url: postgres.url });
    onTestFinished(database.close);
    const { sandbox, core, close } = await startStack({ database });
    onTestFinished(close);
    const ask = async (name, options) => textOf(await sandbox.runCommand({ author: 'owner', name, options }));
    const [arrived, left] = ['Fresh Start', 'Other Place'].map((guild) => sandbox.idOf({ guild }));

    await postgres.stop();
    sandbox.inviteBot({ guild: arrived });
    sandbox.removeBot({ guild: left });
    const unjudged = sandbox.sendMessage({
      guild: arrived,
      author: sandbox.join({ guild: arrived, person: 'member' }).id,
      content: SWEAR,
    });
    expect(await ask('health')).toContain('Filtering goes on with the last known rules');
    expect(await ask('addword', { words: 'zorblat' })).toContain('The database is unreachable');
    expect(await ask('testswear', { message: SWEAR })).toContain('BLOCKED');
    expect(sandbox.message({ messageId: unjudged.id }).deleted).toBe(false);

    await postgres.start();
    await expect
      .poll(async () => [...(await core.guilds.withBot([arrived, left]))], { timeout: 40_000 })
      .toEqual([arrived]);
  },
);
