import { createContext, useContext, useEffect, useState } from 'react';
import type { Action, MessageView } from '../src';
import { type Channel, type Command, type Guild, query, type State } from './api';

/** What the visitor has picked. `channel` is an id, a name or `dm`. */
export interface Selection {
  person: string;
  guild?: string;
  channel: string;
}

export interface Snapshot {
  state: State;
  guild: Guild;
  /** Missing in a DM. */
  channel?: Channel;
  person: State['people'][number];
  messages: MessageView[];
  actions: Action[];
  commands: Command[];
}

export const CHANNEL = { voice: 2, category: 4, announcement: 5, stage: 13, forum: 15 };

export const COMMAND = { slash: 1, message: 3 };

/** Members, and those who were removed. */
export const peopleOf = ({ people }: State, { members, kicked, banned }: Guild) =>
  people.filter(({ id }) => kicked.includes(id) || banned.includes(id) || members.some((it) => it.id === id));

/** Falls back to something that exists, since a channel or a person can go while the page is open. */
async function load(selection: Selection): Promise<Snapshot> {
  const [state, actions, commands] = await Promise.all([
    query('state'),
    query('actions', { last: 40 }),
    query('commandDefinitions'),
  ]);
  const guild = state.guilds.find(({ id }) => id === selection.guild) ?? state.guilds[0];
  const present = guild ? peopleOf(state, guild) : [];
  const person = present.find(({ name }) => name === selection.person) ?? present[0];
  if (!guild || !person) throw new Error('The sandbox has no server.');
  const places = guild.channels.filter(({ type }) => type !== CHANNEL.category);
  const channel =
    selection.channel === 'dm' ? undefined : (places.find(({ id }) => id === selection.channel) ?? places[0]);
  const messages = await query('messages', {
    channel: channel?.id ?? 'dm',
    viewer: person.id,
    withDeleted: true,
    last: 150,
  });
  return { state, guild, channel, person, messages, actions, commands };
}

/** The sandbox as it is now, read again whenever it reports a change. */
export function useSnapshot(selection: Selection): { snapshot?: Snapshot; isOnline: boolean } {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [isOnline, setOnline] = useState(true);
  useEffect(() => {
    let [started, shown] = [0, 0];
    const refresh = async () => {
      const turn = ++started;
      const next = await load(selection).catch(() => undefined);
      if (turn < shown || !next) return;
      shown = turn;
      setSnapshot(next);
      setOnline(true);
    };
    const changes = new EventSource('/control/changes');
    changes.onmessage = refresh;
    changes.onerror = () => setOnline(false);
    // A timeout runs out without any event.
    const timer = setInterval(() => changes.readyState === changes.OPEN && refresh(), 10_000);
    return () => {
      shown = Number.POSITIVE_INFINITY;
      changes.close();
      clearInterval(timer);
    };
  }, [selection]);
  return { snapshot, isOnline };
}

export interface Scene extends Snapshot {
  select(change: Partial<Selection>): void;
  /** Says why nothing was sent. */
  refuse(reason: string): void;
  /** Shows a failure, opens a modal that came back, and says whether the call worked. */
  attempt(call: Promise<unknown>): Promise<boolean>;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) throw new Error('useScene needs a SceneContext.');
  return scene;
}

/** Who is acting and where, as every chat control wants it. The page never skips a timeout. */
export const actorOf = ({ person }: Scene) => ({ author: person.id, strict: true });
export const placeOf = (scene: Scene) => ({ ...actorOf(scene), channel: scene.channel?.id ?? 'dm' });

export const personName = ({ state }: Snapshot, id: string | undefined): string =>
  id === state.bot.id ? state.bot.name : (state.people.find((person) => person.id === id)?.name ?? 'someone');

export const channelName = ({ state }: Snapshot, id: string | undefined): string =>
  state.guilds.flatMap(({ channels }) => channels).find((channel) => channel.id === id)?.name ??
  'deleted-channel';

export const clockTime = (iso: string) => new Date(iso).toLocaleTimeString([], { timeStyle: 'short' });
