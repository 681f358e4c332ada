import type { OpenedMessage, ReviewItem } from '@bleep/core/shared';
import { useEffect, useRef, useState } from 'react';
import { useOperation } from '../data/use-operation';

const NOTES = {
  loading: 'Reading the message from Discord…',
  gone: 'The message is gone.',
  hidden: 'You cannot view that channel, so another moderator has to decide this.',
};

type Reading = OpenedMessage | { state: 'loading' } | { state: 'failed'; reason: string };

function Content({ message }: { message: Extract<OpenedMessage, { state: 'present' }> }) {
  const { content, extras, is_edited } = message;
  return (
    <>
      {content && (
        <p dir="auto" className="whitespace-pre-wrap">
          {content}
        </p>
      )}
      {extras.length > 0 && <p className="text-muted">Also in it: {extras.join(' · ')}</p>}
      {!content && !extras.length && <p className="text-muted italic">It has no text.</p>}
      {is_edited && <p className="text-xs font-medium text-warn">Its author has edited it since.</p>}
    </>
  );
}

/** The message of a report or a retry. It is read from Discord when it comes into view, and is kept nowhere. */
export function Message({ item }: { item: ReviewItem }) {
  const [reading, setReading] = useState<Reading>({ state: item.hidden ? 'hidden' : 'loading' });
  const { run } = useOperation('openMessage', (reason) =>
    setReading({ state: 'failed', reason: reason ?? 'The message could not be read.' }),
  );
  const box = useRef<HTMLQuoteElement>(null);
  const isLoading = reading.state === 'loading';

  useEffect(() => {
    if (!isLoading || !box.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        run({ id: item.id }, setReading);
      },
      { rootMargin: '300px' },
    );
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [isLoading, item.id, run]);

  return (
    <blockquote ref={box} className="space-y-1 rounded-lg bg-sunken px-3 py-2 text-sm wrap-break-word">
      {reading.state === 'present' ? (
        <Content message={reading} />
      ) : reading.state === 'failed' ? (
        <p className="text-bad">
          {reading.reason}{' '}
          <button type="button" className="link" onClick={() => setReading({ state: 'loading' })}>
            Try again
          </button>
        </p>
      ) : (
        <p className="text-muted italic">{NOTES[reading.state]}</p>
      )}
    </blockquote>
  );
}
