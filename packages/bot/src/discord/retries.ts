import { repeat, type Tasks } from '@bleep/core';
import { isTransient } from './outcomes';

/** Repeats a call that is safe to repeat while Discord fails or does not answer. Core repeats a step by itself. */
export async function withRetries<T>(tasks: Tasks, call: () => Promise<T>): Promise<T> {
  const [result] = await repeat(
    tasks,
    () => Promise.allSettled([call()]),
    ([one]) => one.status === 'rejected' && isTransient(one.reason),
  );
  if (result.status === 'rejected') throw result.reason;
  return result.value;
}
