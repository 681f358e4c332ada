import { setTimeout as sleep } from 'node:timers/promises';
import { ControlError } from '@bleep/sandbox';
import { expect } from 'vitest';
import { sequence } from '../../benchmarks/speed/messages';
import { GUILDS, KICK_MODE } from './cluster';

/** The seed fixes the chat and the faults. Which request a kill interrupts is up to the machine. */
export const SEED = Number(process.env.FAULT_SEED ?? 1);
/** A round has every kind of fault, in a random order. */
const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 1);
export const TIMEOUT = { timeout: 180_000 + ROUNDS * 120_000 };
const SETTLING = { timeout: 90_000, interval: 500 };
const [TIMEOUT_AT, KICK_AT] = [3, 5];

function randomFrom(seed: number) {
  const next = sequence(seed);
  const below = (limit: number) => Math.floor(next() * limit);
  return { next, below, pick: (items) => items[below(items.length)] };
}

export async function prepareGuilds(sandbox, api) {
  for (const [index, guild] of GUILDS.entries()) {
    sandbox.createChannel({ guild, name: 'second' });
    const settings = { ...KICK_MODE, log_channel_id: sandbox.createChannel({ guild, name: 'log' }).id };
    await expect
      .poll(async () => (await api(index, 'PUT', '/settings', settings)).status, SETTLING)
      .toBe(200);
  }
}

/** One new member after another, each with up to five offences among clean messages. */
function startChat(sandbox) {
  const { below, pick, next } = randomFrom(SEED);
  const chat = { members: [], clean: [] };
  function newMember() {
    const guild = pick(GUILDS);
    const { id } = sandbox.join({ guild, person: `chatter${chat.members.length}` });
    const member = { id, guild, offences: [], left: 1 + below(KICK_AT) };
    chat.members.push(member);
    return member;
  }

  let member = newMember();
  function say() {
    const isOffence = next() < 0.7;
    const content = isOffence ? 'you f.u.c.k' : 'good morning';
    const message = { guild: member.guild, author: member.id, channel: pick(['general', 'second']), content };
    try {
      (isOffence ? member.offences : chat.clean).push(sandbox.sendMessage({ ...message, strict: true }).id);
    } catch (error) {
      // They are timed out.
      if (!(error instanceof ControlError)) throw error;
    }
    if (isOffence && --member.left === 0) member = newMember();
  }
  // Some come together, so that a member reaches the kick before the timeout stops them.
  const timer = setInterval(() => Array.from({ length: pick([0, 1, 1, 6]) }, say), 100);
  return { ...chat, stop: () => clearInterval(timer) };
}

/** Keeps a chat going through the faults, and returns it when the bots have nothing left to do. */
export async function chatThroughFaults({ sandbox, api, bots, restart, interruptDatabase, killInOutage }) {
  const { below, pick, next } = randomFrom(SEED + 1);
  const routes = [{}, { method: 'DELETE' }, { method: 'PATCH' }, { method: 'POST' }, { path: '/members/' }];
  // A start that cannot reach Discord ends, for its supervisor to try again, so those calls are spared.
  const fail = (fault) =>
    sandbox.failRequests({
      path: '^(?!.*/(gateway|applications)/)',
      ...pick(routes),
      times: 1 + below(6),
      ...fault,
    });

  async function kill(beforeRestart = () => {}) {
    const index = below(bots.length);
    await bots[index].stopGroup('SIGKILL');
    await beforeRestart();
    bots[index] = await restart(index);
  }

  const faults = [
    kill,
    async () => {
      // The kill finds requests whose answers were lost.
      fail({ status: 502, afterEffect: true, times: 30 });
      await sleep(300 + below(500));
      await kill();
    },
    () => sandbox.dropGateway({ resumable: true }),
    () => sandbox.dropGateway({ resumable: false }),
    () => fail({ status: 429, retryAfter: 0.5, global: next() < 0.5 }),
    () => fail({ status: 429, retryAfter: null, times: 1 }),
    () => fail({ status: pick([500, 502, 503]) }),
    () => fail({ status: 502, afterEffect: true }),
    () => interruptDatabase(500 + below(3_000), next() < 0.5),
    () => killInOutage(500 + below(2_000), kill),
  ];

  const chat = startChat(sandbox);
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const left = [...faults]; left.length; ) {
        await sleep(below(2_000));
        await left.splice(below(left.length), 1)[0]();
      }
    }
    await sleep(1_000);
  } finally {
    chat.stop();
    sandbox.clearFailures();
  }

  async function finished(index) {
    const { body } = await api(index, 'GET', '/logs?limit=1');
    const open = await api(index, 'GET', '/logs?action=pending&limit=1');
    return [body.total, open.body.total];
  }
  for (const [index, guild] of GUILDS.entries()) {
    const count = chat.members.flatMap((one) => (one.guild === guild ? one.offences : [])).length;
    await expect.poll(() => finished(index), SETTLING).toEqual([count, 0]);
  }
  return chat;
}

export async function expectNothingMissed(sandbox, sql, { members, clean }) {
  const actions = sandbox.actions();
  const deleted = actions
    .filter(({ type, own }) => type === 'delete' && !own)
    .map(({ messageId }) => messageId);
  const offences = members.flatMap((member) => member.offences);
  expect(deleted.sort()).toEqual(offences.sort());
  expect(clean.filter((messageId) => sandbox.message({ messageId }).deleted)).toEqual([]);

  const rows = await sql`
    select key, user_id, action, strike_count,
      (select json_agg(steps) from steps where violation_id = violations.id) as steps,
      (select sum(count)::int from strikes where violation_id = violations.id) as strikes
    from violations order by id`;
  expect(rows.map(({ key }) => key).sort()).toEqual(offences);
  expect(rows.filter(({ action, strikes }) => action === 'pending' || strikes !== 1)).toEqual([]);
  const isAmiss = ({ kind, state }) =>
    ['planned', 'claimed'].includes(state) || (state === 'failed' && kind !== 'notice');
  expect(rows.filter(({ steps }) => steps.some(isAmiss))).toEqual([]);

  for (const { id, offences } of members) {
    const theirs = rows.filter(({ user_id }) => user_id === id);
    const sent = (name) => actions.filter(({ type, userId }) => type === name && userId === id).length;
    const stepsOf = (name) => theirs.flatMap(({ steps }) => steps).filter(({ kind }) => kind === name);
    const logged = (name) => stepsOf(name).filter(({ state }) => state === 'done').length;
    const planned = stepsOf('timeout').length;
    const isKicked = offences.length >= KICK_AT;
    const about = JSON.stringify(theirs);
    expect(
      theirs.map(({ strike_count }) => strike_count),
      about,
    ).toEqual(offences.map((_, index) => index + 1));
    expect([sent('kick'), logged('kick')], about).toEqual(isKicked ? [1, 1] : [0, 0]);
    // A kick replaces a timeout that is not yet sent, and hides whether one with a lost answer landed.
    if (isKicked) expect(sent('timeout'), about).toBeLessThanOrEqual(planned);
    else
      expect([sent('timeout'), logged('timeout'), planned > 0], about).toEqual([
        planned,
        planned,
        offences.length >= TIMEOUT_AT,
      ]);
  }

  const standing = GUILDS.flatMap((guild) =>
    ['general', 'second'].flatMap((channel) => sandbox.messages({ guild, channel, last: 100_000 })),
  );
  expect(standing.filter(({ author }) => author.name === 'bleep')).toEqual([]);
  expect(members.filter(({ offences }) => offences.length >= KICK_AT).length).toBeGreaterThan(0);
}
