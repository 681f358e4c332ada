import type { Replay } from '@bleep/core/shared';
import { useEffect, useRef, useState } from 'react';
import type { InputOf, ResultOf } from '../../../server/operations';
import { useDashboard } from '../data/context';
import { replayUrl } from '../urls';

const PROGRESS_MS = 500;

export type Trial = InputOf<'replay'>;

type State =
  | { status: 'idle' }
  | { status: 'running'; messages: number }
  | { status: 'failed'; error: string }
  | { status: 'done'; replay: Replay };

/** A replay lasts as long as its request, so closing the dialog or leaving the page ends it. */
export function useReplay() {
  const url = replayUrl(useDashboard().guild.id);
  const [state, setState] = useState<State>({ status: 'idle' });
  const request = useRef<AbortController>();
  useEffect(() => () => request.current?.abort(), []);

  const isRunning = state.status === 'running';
  useEffect(() => {
    if (!isRunning) return;
    async function poll() {
      const { running, messages }: ResultOf<'replayProgress'> = await (await fetch(url)).json();
      setState((now) => (running && now.status === 'running' ? { ...now, messages } : now));
    }
    // The replay's own request reports a lost connection.
    const timer = setInterval(() => poll().catch(() => {}), PROGRESS_MS);
    return () => clearInterval(timer);
  }, [isRunning, url]);

  async function start(trial: Trial) {
    request.current = new AbortController();
    const { signal } = request.current;
    setState({ status: 'running', messages: 0 });
    try {
      const response = await fetch(url, { method: 'POST', body: JSON.stringify(trial), signal });
      const answer = await response.json();
      setState(response.ok ? { status: 'done', replay: answer } : { status: 'failed', error: answer.error });
    } catch {
      setState(signal.aborted ? { status: 'idle' } : { status: 'failed', error: 'The connection was lost.' });
    }
  }

  /** What was read so far is still shown. One that has yet to begin is only given up. */
  async function stop() {
    const answer = await fetch(url, { method: 'DELETE' })
      .then((response) => response.json())
      .catch(() => undefined);
    if (!answer?.cancelled) request.current?.abort();
  }

  return { state, start, stop };
}
