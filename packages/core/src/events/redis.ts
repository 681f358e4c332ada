import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { explainCertificate } from '../support/certificate-error';

type Options = Pick<
  RedisOptions,
  'enableOfflineQueue' | 'autoResubscribe' | 'maxRetriesPerRequest' | 'commandTimeout' | 'retryStrategy'
>;

/** ioredis sends no TLS server name, without which a host that routes by name turns the connection away. */
export function connectRedis(url: string, options: Options): Redis {
  const { protocol, hostname } = new URL(url);
  const isNamed = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, ''));
  return new Redis(url, isNamed ? { ...options, tls: { servername: hostname } } : options);
}

export function explainRedisError(error: unknown): string {
  const { code = 'no answer', message = '' } = error as NodeJS.ErrnoException;
  if (/NOAUTH|WRONGPASS|NOPERM/.test(message))
    return 'Redis refused the sign-in, so check the user name and password in REDIS_URL.';
  return (
    explainCertificate(code, 'Redis', 'REDIS_URL', 'put its path in NODE_EXTRA_CA_CERTS') ??
    `Redis could not be reached (${code}), so check that it is running and that REDIS_URL is right.`
  );
}
