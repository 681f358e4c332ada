// Reads a server's newest messages, and decides on each as if it had just been posted.
import type { GuildLayout, HistoryReader, PastMessage } from '../discord-port';
import { rolesHeld } from '../guilds/access';
import type { Rules } from '../rules/compile';
import { decide } from '../rules/decide';
import type { Speaker } from '../rules/exemption';
import { type GuildConfig, REPLAY, type Replay } from '../shared';
import { runInSlices, type Sliced } from '../support/slices';
import { type findPlaces, noteUnread, type Place } from './places';
import { createTally } from './tally';

interface Run extends ReturnType<typeof findPlaces> {
  guildId: string;
  layout: GuildLayout;
  rules: Rules;
  stored: GuildConfig;
  reader: HistoryReader;
  signal: AbortSignal;
  onProgress(messages: number): void;
}

/** A message that offends unless its author's roles spare it. */
interface Candidate {
  message: PastMessage;
  place: Place;
}

function* findCandidates(rules: Rules, place: Place, messages: PastMessage[]): Sliced<Candidate[]> {
  const found: Candidate[] = [];
  for (const message of messages) {
    if ((yield* decide(rules, { ...message, channelIds: place.channelIds })).decision)
      found.push({ message, place });
    yield;
  }
  return found;
}

/** Always from the place whose unread messages are the newest, so that a dead channel does not use up the limit. */
async function readCandidates({ rules, reader, signal, places, unread, onProgress }: Run) {
  const open = new Set(places);
  const channels = new Set<string>();
  const candidates: Candidate[] = [];
  const roles = new Map<string, Promise<string[] | undefined>>();
  let messages = 0;
  let since: Date | undefined;
  while (open.size && messages < REPLAY.messages && !signal.aborted) {
    const place = [...open].reduce((a, b) => (b.before > a.before ? b : a));
    const page = await reader.page(place.channelIds[0] ?? '', place.before);
    if (signal.aborted) break;
    if ('failure' in page) {
      noteUnread(unread, place.holder, page.failure);
      open.delete(place);
      continue;
    }
    const wanted = page.messages.slice(0, REPLAY.messages - messages);
    if (page.next) place.before = page.next;
    else if (wanted.length === page.messages.length) open.delete(place);
    if (wanted.length) channels.add(place.holder.id);
    for (const { postedAt } of wanted) if (!since || postedAt < since) since = postedAt;
    messages += wanted.length;
    onProgress(messages);
    for (const candidate of await runInSlices(findCandidates(rules, place, wanted))) {
      candidates.push(candidate);
      const { memberId } = candidate.message;
      if (memberId && !roles.has(memberId) && roles.size < REPLAY.authors)
        roles.set(memberId, reader.rolesOf(memberId));
    }
  }
  const read = { messages, channels: channels.size, since: since?.toISOString() ?? null };
  return { read, candidates, roles, isWhole: open.size === 0 };
}

export async function runReplay(run: Run): Promise<Omit<Replay, 'stopped'> & { isWhole: boolean }> {
  const { guildId, layout, rules, stored, unread, closed_channels } = run;
  const { read, candidates, roles, isWhole } = await readCandidates(run);
  const known = new Map<string, string[] | undefined>();
  for (const [id, roleIds] of roles) known.set(id, await roleIds);

  const tally = createTally();
  const unknownAuthors = new Set<string>();
  const counts = { flagged: 0, doubtful: 0, spared: 0 };

  function speakerOf(memberId: string): Speaker {
    const roleIds = known.get(memberId) ?? [];
    const { permissions } = rolesHeld(guildId, layout.roles, roleIds);
    return { isOwner: memberId === layout.ownerId, permissions, roleIds };
  }

  function* count(): Sliced<Replay['entries']> {
    for (const { message, place } of candidates) {
      yield;
      const { memberId } = message;
      const { channelIds } = place;
      const speaker = memberId === undefined ? undefined : speakerOf(memberId);
      const { decision } = yield* decide(rules, { ...message, channelIds, speaker });
      counts[decision ? 'flagged' : 'spared']++;
      if (!decision) continue;
      if (decision.finding.confidence === 'doubtful') counts.doubtful++;
      if (memberId && !known.get(memberId)) unknownAuthors.add(memberId);
      tally.add(message, channelIds[0] ?? '', decision.hits);
    }
    return yield* tally.finish(stored);
  }

  const entries = await runInSlices(count());
  return {
    ...read,
    ...counts,
    unknown_authors: unknownAuthors.size,
    entries,
    unread,
    closed_channels,
    isWhole,
  };
}
