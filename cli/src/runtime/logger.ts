import { createLogger, type Logger } from '@bleep/core';
import type { Config } from '../config/config';

/** A person is reading in a terminal or trying the sandbox; anywhere else a program is. */
export const isForPeople = ({ env, sandbox }: Config) =>
  env.LOG_FORMAT ? env.LOG_FORMAT === 'pretty' : sandbox || process.stdout.isTTY === true;

export async function createProcessLogger(config: Config): Promise<Logger> {
  if (!isForPeople(config)) return createLogger(config.env.LOG_LEVEL);
  const { default: pretty } = await import('pino-pretty');
  const colorize = process.stdout.isTTY === true && pretty.isColorSupported;
  const stream = pretty({
    sync: true,
    colorize,
    singleLine: true,
    ignore: 'pid,hostname',
    translateTime: 'SYS:HH:MM:ss',
  });
  return createLogger(config.env.LOG_LEVEL, stream);
}
