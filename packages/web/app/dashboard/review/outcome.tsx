import type { ReviewResult } from '@bleep/core';
import {
  describeConfirmation,
  describeErasureAnswer,
  formatShare,
  type ReviewItem,
  summarise,
  type WordOffer,
} from '@bleep/core/shared';
import { Button } from '../../components/ui/button';

function describe({ kind }: ReviewItem, result: Partial<ReviewResult> | undefined): string {
  if (!result) return 'This was decided elsewhere, or has lapsed.';
  const { verdict, entry, punishments, allowed, told } = result;
  const isConfirmed = verdict === 'confirm';
  if (kind === 'appeal') return isConfirmed ? 'Declined.' : 'Pardoned.';
  if (kind === 'erasure')
    return `${isConfirmed ? 'Erased.' : 'The data is kept.'} ${describeErasureAnswer(told)}`;
  if (isConfirmed && entry) return `Confirmed. ${describeConfirmation(entry, punishments)}`;
  return allowed?.length ? `Dismissed. Now allowed: ${summarise(allowed)}.` : 'Dismissed.';
}

interface OutcomeProps {
  item: ReviewItem;
  result: Partial<ReviewResult> | undefined;
  isBusy: boolean;
  onTake(offer: WordOffer): void;
}

/** The sentence stands where the buttons were, so that a double click takes no offer. */
export function Outcome({ item, result, isBusy, onTake }: OutcomeProps) {
  return (
    <>
      <p className="flex min-h-10 w-full items-center text-sm font-medium wrap-anywhere">
        {isBusy && !result ? 'Saving…' : describe(item, result)}
      </p>
      {result?.offers?.map((offer) => (
        <p
          key={offer.word}
          className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted"
        >
          <Button
            variant="primary"
            className="h-auto! min-h-10 max-w-full shrink! whitespace-normal! wrap-anywhere"
            aria-keyshortcuts={offer.list === 'allowed' ? 'A' : 'B'}
            busy={isBusy}
            onClick={() => onTake(offer)}
          >
            {offer.list === 'allowed' ? 'Allow' : 'Block'} “{offer.word}”
          </Button>
          {offer.ordinary_share !== undefined &&
            `It is in ${formatShare(offer.ordinary_share)} of ordinary messages.`}
        </p>
      ))}
    </>
  );
}
