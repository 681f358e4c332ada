import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasPostgres, startPostgres } from '../testing/postgres-server';
import { freePort, type TestServer } from '../testing/programs';
import { openDatabase } from './database';

const open = (url: string, schema?: string) => openDatabase({ url, directory: '', schema });
const failure = (url: string) => open(url).catch((error) => error);

it('says that an absent PostgreSQL may come back, without repeating the password', async () => {
  const error = await failure(`postgres://bleep:hunter2@127.0.0.1:${await freePort()}/bleep`);
  expect(error).toMatchObject({ name: 'SetupError', temporary: true });
  expect(error.message).toMatch(/^PostgreSQL could not be reached \(ECONNREFUSED\)/);
  expect(error.message).not.toContain('hunter2');
});

describe.skipIf(!hasPostgres)('a PostgreSQL server', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startPostgres({ timezone: 'Asia/Kathmandu' });
  });
  afterAll(() => server.close());

  it('names a wrong user and a wrong database', async () => {
    expect(await failure(server.url.replace('bleep@', 'stranger@'))).toMatchObject({
      message: expect.stringContaining('refused the sign-in'),
      temporary: false,
    });
    expect((await failure(`${server.url}_typo`)).message).toContain('does not exist');
  });

  it('keeps a named schema apart, and works in UTC', async () => {
    const [real, apart] = [await open(server.url), await open(server.url, 'apart')];
    await apart.sql`insert into guilds (id) values ('1')`;
    expect(await real.sql`select id from guilds`).toHaveLength(0);
    expect(await apart.sql`select id from guilds`).toHaveLength(1);
    expect((await real.sql`show timezone`)[0]).toEqual({ TimeZone: 'UTC' });
    await Promise.all([real.close(), apart.close()]);
  });

  it('names a user who may not create tables', async () => {
    const owner = await open(server.url);
    await owner.sql`create role guest login`;
    await owner.close();
    expect((await failure(server.url.replace('bleep@', 'guest@'))).message).toContain(
      'may not create tables',
    );
  });

  it('fails queries during an outage and recovers after it', async () => {
    const database = await open(server.url);
    await server.stop();
    await expect(database.sql`select 1`).rejects.toThrow();
    await server.start();
    await expect.poll(async () => (await database.sql`select 1 as one`)[0]).toEqual({ one: 1 });
    await database.close();
  });
});
