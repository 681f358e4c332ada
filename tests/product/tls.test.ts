import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createInstallation } from '../support/product';
import {
  hasPostgres,
  hasRedis,
  PROGRAMS,
  startPostgres,
  startRedis,
  unprivilegedUser,
} from '../support/services';

const openssl = PROGRAMS.OpenSSL.find();

describe.skipIf(!openssl || !hasPostgres || !hasRedis)('hosted services, over TLS', () => {
  const folder = mkdtempSync(join(tmpdir(), 'bleep-tls-'));
  const [key, certificate] = [join(folder, 'server.key'), join(folder, 'server.crt')];
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let installation: Awaited<ReturnType<typeof createInstallation>>;
  const databaseUrl = (query, host = 'localhost') => `${postgres.url.replace('127.0.0.1', host)}?${query}`;

  beforeAll(async () => {
    const request =
      'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync(openssl, [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    chmodSync(folder, 0o755);
    const user = unprivilegedUser();
    if (user) chownSync(key, user.uid, user.gid);
    postgres = await startPostgres({ ssl: 'on', ssl_key_file: key, ssl_cert_file: certificate });
    installation = await createInstallation({ SECRET_KEY: 'k'.repeat(32) });
  });
  afterAll(async () => {
    await installation?.close();
    await postgres?.close();
    rmSync(folder, { recursive: true });
  });

  it.for([
    [
      'an unknown authority',
      () => databaseUrl('sslmode=verify-full'),
      /not signed by an authority.*sslrootcert=/,
    ],
    [
      'another host',
      () => databaseUrl(`sslmode=verify-full&sslrootcert=${certificate}`, '127.0.0.1'),
      /for another host/,
    ],
    ['a missing file', () => databaseUrl(`sslrootcert=${certificate}.gone`), /sslrootcert.*cannot be read/],
  ])('ends with 78 and the cure for a PostgreSQL certificate of %s', async ([, url, cure]) => {
    expect(await installation.run(['start'], { DATABASE_URL: url() })).toMatchObject({
      code: 78,
      stderr: expect.stringMatching(cure),
    });
  });

  it('runs on PostgreSQL with sslrootcert, and on a Redis whose host routes by name', async () => {
    const redis = await startRedis();
    const names = [];
    const router = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (socket) => {
      names.push(socket.servername);
      if (socket.servername !== 'localhost') return socket.destroy();
      pipeline(socket, connect(new URL(redis.url).port, '127.0.0.1'), socket, () => {});
    }).listen(0, '127.0.0.1');
    onTestFinished(() => Promise.all([router.close(), redis.close()]).then(() => {}));
    await once(router, 'listening');
    const env = {
      DATABASE_URL: databaseUrl(`sslmode=verify-full&sslrootcert=${certificate}`),
      REDIS_URL: `rediss://localhost:${router.address().port}`,
    };
    expect((await installation.run(['doctor'], env)).stdout).toMatch(/failed +Redis .*NODE_EXTRA_CA_CERTS/);

    const trusting = { ...env, NODE_EXTRA_CA_CERTS: certificate };
    expect(await installation.run(['doctor'], trusting)).toMatchObject({ code: 0 });
    const bleep = await installation.start(['start'], trusting);
    expect(await (await fetch(`${installation.webUrl}/readyz`)).json()).toMatchObject({
      database: 'up',
      redis: 'up',
    });
    await bleep.stop();
    // The doctor's, the event bus's two, and the rate limiter's.
    expect(names).toEqual(Array(4).fill('localhost'));
  });
});
