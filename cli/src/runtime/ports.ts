import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { SetupError } from '@bleep/core';

export interface Address {
  host: string;
  port: number;
  /** The variable that sets the port. */
  variable: string;
}

function explain(code: string | undefined, { host, port, variable }: Address): string {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is in use, so stop the program that has it or set ${variable} to another.`;
  }
  if (code === 'EACCES') return `Bleep may not use port ${port}, so set ${variable} to one above 1023.`;
  return `Bleep cannot listen on ${host} (${code}), so set HOST to an address of this machine, such as 127.0.0.1.`;
}

/** Turns a failure to listen on the address into a sentence. */
export async function explainingPort<T>(address: Address, starting: Promise<T>): Promise<T> {
  try {
    return await starting;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall === 'listen' || syscall === 'getaddrinfo' ? new SetupError(explain(code, address)) : error;
  }
}

export async function listen(server: Server, address: Address): Promise<void> {
  await explainingPort(address, once(server.listen(address.port, address.host), 'listening'));
}

/** Tries the port before the slow parts of starting, so that the commonest fault is reported at once. */
export async function requireFreePort(address: Address): Promise<void> {
  const server = createServer((socket) => socket.destroy());
  await listen(server, address);
  await once(server.close(), 'close');
}
