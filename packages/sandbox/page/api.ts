import { pathOf } from '../src/control/paths';
import type { Controls } from '../src/control/router';

type Input<Name extends keyof Controls> = Parameters<Controls[Name]>[0];
export type Output<Name extends keyof Controls> = Awaited<ReturnType<Controls[Name]>>;

export type State = Output<'state'>;
export type Guild = State['guilds'][number];
export type Channel = Guild['channels'][number];
export type Command = Output<'commandDefinitions'>[number];

async function request(path: string, init?: RequestInit) {
  const response = await fetch(`/control${path}`, init).catch(() => {
    throw new Error('The sandbox is not running.');
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

export const query = <Name extends keyof Controls>(name: Name, input?: Input<Name>): Promise<Output<Name>> =>
  request(`${pathOf(name)}?${new URLSearchParams(input as Record<string, string>)}`);

export const act = <Name extends keyof Controls>(name: Name, input: Input<Name>): Promise<Output<Name>> =>
  request(pathOf(name), { method: 'POST', body: JSON.stringify(input) });
