import type { Config } from '../config/config';
import type { Role } from '../config/requirements';
import type { Address } from './ports';

/** Everywhere that a process of this role listens. */
export function addressesOf(role: Role, { env, sandbox, sandboxPort }: Config): Address[] {
  const at = (port: number, variable: string) => ({ host: env.HOST, port, variable });
  if (role === 'bot') return env.BOT_PORT ? [at(env.BOT_PORT, 'BOT_PORT')] : [];
  return [at(env.PORT, 'PORT'), ...(sandbox ? [at(sandboxPort, 'SANDBOX_PORT')] : [])];
}
