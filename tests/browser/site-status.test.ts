import { join } from 'node:path';
import { connectShard, createTestCore, newId } from '@bleep/core/testing';
import { startWeb } from '@bleep/web';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { REPOSITORY } from '../support/product';

const NOWHERE = 'http://127.0.0.1:9';
const LINKS = {
  community: `${NOWHERE}/chat`,
  status: `${NOWHERE}/status`,
  feedback: `${NOWHERE}/feedback`,
  source: `${NOWHERE}/source`,
};

describe('what the public pages say of their installation', () => {
  let stack: Awaited<ReturnType<typeof createTestCore>>;
  let web: Awaited<ReturnType<typeof startWeb>>;
  beforeAll(async () => {
    stack = await createTestCore();
    web = await startWeb({
      core: stack.core,
      host: '127.0.0.1',
      port: 0,
      publicUrl: NOWHERE,
      secretKey: 'a key for the public pages, which sign nobody in',
      discord: { url: NOWHERE, cdnUrl: NOWHERE, clientId: '1', clientSecret: 'unused' },
      links: LINKS,
      buildDirectory: join(REPOSITORY, 'packages/web/build'),
    });
  });
  afterAll(async () => {
    await web?.stop();
    await stack?.close();
  });

  const aMinutePasses = () => Object.assign(stack.clock, { now: new Date(+stack.clock.now + 60_000) });

  async function html(path: string) {
    const response = await fetch(`http://127.0.0.1:${web.port}${path}`);
    expect(response.status).toBe(200);
    return response.text();
  }

  const text = async (path: string) =>
    (await html(path)).replace(/(<script[\s\S]*?<\/script>|<[^>]+>)+/g, ' ');

  test('a new one reads well at zero, and does not claim to be up', async () => {
    const landing = await text('/');
    expect(landing).toContain('Messages filtered 0 Listening for the first one');
    expect(landing).toContain('Users protected 0 Your server could be the first');
    expect(landing).toContain('Bot Offline');
    expect(landing + (await text('/docs'))).not.toMatch(/NaN|undefined|null|[Oo]perational/);
  });

  test('counters and health are live, and visitors share one reading', async () => {
    const { core } = stack;
    const rules = await core.rules.require(newId());
    for (const said of ['hello', 'oh shit', 'bye'])
      core.rules.decide(rules, {
        kind: 'message',
        channelIds: [],
        blamed: true,
        parts: [{ context: 'message', text: said }],
      });
    aMinutePasses();
    await connectShard(core);

    const readings = vi.spyOn(core.status, 'usage');
    const [landing, docs] = await Promise.all([text('/'), text('/docs')]);
    expect(landing).toContain('Messages filtered 3 1 of them caught');
    expect(landing).toContain('All Systems Operational');
    expect(docs).toContain('Uptime 100%');
    expect(docs).toMatch(/System Status:\s+All systems operational/);
    expect(readings).toHaveBeenCalledOnce();
  });

  test('the operator’s links are used', async () => {
    for (const page of [await html('/'), await html('/docs')]) {
      for (const link of Object.values(LINKS)) expect(page).toContain(`href="${link}"`);
    }
  });

  test('both pages render while the database is down, and say so', async () => {
    await stack.database.close();
    aMinutePasses();
    const landing = await text('/');
    expect(landing).toContain('Messages filtered – Not available just now');
    expect(landing).toContain('Database Unreachable');
    expect(await text('/docs')).toContain('The database is unreachable');
  });
});
