import { createContext, type ReactNode, useCallback, useContext, useEffect, useRef, useState } from 'react';
import type { InputOf, OperationName, ResultOf } from '../../../server/operations';
import { type FailureTexts, showFailure, useOperation } from './use-operation';
import { useWarningOnUnload } from './use-warning-on-unload';

interface Write<Name extends OperationName = OperationName> {
  operation: Name;
  input: InputOf<Name>;
  failure: FailureTexts;
  /** Names the control that it came from, which can then show that it is waiting. */
  subject?: string;
  /** What that control shows meanwhile. */
  value?: unknown;
  onDone?(result: ResultOf<Name>): void;
}

type Numbered = Write & { number: number };

const QueueContext = createContext({ waiting: [] as Write[], add(_write: Write) {} });

function Running({ write, onSettled }: { write: Write; onSettled(): void }) {
  const { run } = useOperation(write.operation, (reason) => {
    showFailure(write.failure, reason);
    onSettled();
  });
  const isSent = useRef(false);
  useEffect(() => {
    if (isSent.current) return;
    isSent.current = true;
    run(write.input, (result) => {
      write.onDone?.(result);
      onSettled();
    });
  });
  return null;
}

/** Sends the writes of controls that act at once, one after another. It outlives the tab that they came from. */
export function WriteQueue({ children }: { children: ReactNode }) {
  const [waiting, setWaiting] = useState<Numbered[]>([]);
  const count = useRef(0);
  const add = useCallback((write: Write) => {
    const numbered = { ...write, number: ++count.current };
    setWaiting((now) => [...now, numbered]);
  }, []);
  const [first] = waiting;
  useWarningOnUnload(waiting.length > 1);
  return (
    <QueueContext.Provider value={{ waiting, add }}>
      {children}
      {first && (
        <Running key={first.number} write={first} onSettled={() => setWaiting((now) => now.slice(1))} />
      )}
    </QueueContext.Provider>
  );
}

export function useWriteQueue() {
  const { waiting, add } = useContext(QueueContext);
  return {
    enqueue: <Name extends OperationName>(write: Write<Name>) => add(write as Write),
    /** The last write of that control, until the page holds its outcome. */
    waitingFor: (subject: string) => waiting.findLast((write) => write.subject === subject),
    /** Some write has yet to be sent, and would be lost with the page. */
    isBehind: waiting.length > 1,
  };
}
