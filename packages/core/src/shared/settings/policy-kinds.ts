import type { Severity } from '@profanity/filter-engine';
import type { z as zod } from 'zod';
import { PUNISHMENT_NAMES } from '../actions';
import { describePunishment, LADDER_LIMITS, type LadderStep } from '../policy/ladder';
import { LEVEL_NAMES, LEVELS, type RoleLevel } from '../policy/levels';
import { countStrikes, MAX_RESPONSE_STRIKES, type Responses, TREATMENT_LABELS } from '../policy/responses';
import { LIMITS } from '../product';
import { formatCount, isSnowflake, summarise } from '../text';
import { custom, type Entry, enumerate, wholeNumber } from './kinds';

/** A level for each of some channels or roles. */
export function levels<Name extends RoleLevel>({
  of,
  names,
  ...entry
}: Omit<Entry<unknown>, 'default'> & { of: 'channel' | 'role'; names: readonly Name[] }) {
  const level = enumerate(names);
  const definition = custom<Record<string, Name>>({
    default: {},
    schema: (z) =>
      z
        .record(z.string().max(40), level.schema(z), { error: `must be an object of ${of} ids and levels` })
        .refine(
          (all) => Object.keys(all).length <= LIMITS.levels,
          `holds more than ${formatCount(LIMITS.levels)} ${of}s`,
        ),
    values: `\`{ [${of} id]: level }\`, where a level is ${level.values}`,
    show: (all, showItem) =>
      summarise(
        Object.entries(all).map(([id, name]) => `${showItem(id, of)} ${LEVEL_NAMES[name]}`),
        5,
      ) || 'none',
    ids: {
      of,
      map: (all, replace) =>
        Object.fromEntries(
          Object.entries(all)
            .map(([id, name]) => [replace(id), name])
            .filter(([id]) => isSnowflake(id)),
        ),
    },
    ...entry,
  });
  return { ...definition, kind: 'levels' as const, of };
}

function idList(z: typeof zod) {
  const error = 'must be an id written as a string';
  return z
    .array(z.string({ error }).refine(isSnowflake, error), { error: 'must be a list of ids' })
    .max(LIMITS.bypasses, `holds more than ${formatCount(LIMITS.bypasses)} ids`)
    .transform((ids) => [...new Set(ids)].sort());
}

/** Ids of apps and webhooks. They are not checked against the server, since Discord will not list them. */
export const appIds = (entry: Omit<Entry<unknown>, 'default'>) =>
  custom<string[]>({
    default: [],
    schema: idList,
    values: 'a list of ids of apps, bots and webhooks',
    show: (ids) => summarise(ids, 5) || 'none',
    ...entry,
  });

export const roleIds = (entry: Omit<Entry<unknown>, 'default'>) =>
  custom<string[]>({
    default: [],
    schema: idList,
    values: 'a list of role ids',
    show: (ids, showItem) =>
      summarise(
        ids.map((id) => showItem(id, 'role')),
        5,
      ) || 'none',
    ids: { of: 'role', map: (ids, replace) => [...new Set(ids.flatMap((id) => replace(id) ?? []))].sort() },
    ...entry,
  });

export function responses(entry: Entry<Responses>) {
  const treatment = enumerate(Object.keys(TREATMENT_LABELS) as (keyof typeof TREATMENT_LABELS)[]);
  const show = (all: Partial<Responses>, severity: Severity) => {
    const one = all[severity];
    return one ? [`${severity} ${one.message} with ${countStrikes(one.strikes)}`] : [];
  };
  return custom<Responses>({
    schema(z) {
      const shape = { message: treatment.schema(z), strikes: wholeNumber(z, 0, MAX_RESPONSE_STRIKES) };
      const one = z.strictObject(shape, { error: 'must be { message, strikes }' });
      return z.strictObject(
        { mild: one, strong: one, severe: one },
        { error: 'must be { mild, strong, severe }' },
      );
    },
    values: `\`{ mild, strong, severe }\`, each \`{ message, strikes }\`: ${treatment.values}, and 0 to ${MAX_RESPONSE_STRIKES}`,
    show: (all) => LEVELS.flatMap((severity) => show(all, severity)).join(', '),
    ...entry,
  });
}

/** Checks the shape alone. `ladderFault` has the rules, which the form needs too. */
export function ladder(entry: Entry<LadderStep[] | null>) {
  const action = enumerate(PUNISHMENT_NAMES);
  return custom<LadderStep[] | null>({
    schema(z) {
      const number = z.number({ error: 'must be a number' });
      const step = z.strictObject({ strikes: number, action: action.schema(z), minutes: number.optional() });
      return z.array(step, { error: 'must be a list of steps, or null' }).nullable();
    },
    values: `\`null\`, or up to ${LADDER_LIMITS.steps} steps \`{ strikes, action, minutes }\`, where an action is ${action.values}`,
    show: (steps) =>
      steps?.map((step) => `${describePunishment(step)} at ${step.strikes}`).join(', ') ?? 'none',
    ...entry,
  });
}
