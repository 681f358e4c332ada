import type { Explanation, Layer, Match } from '@profanity/filter-engine';
import { Fragment } from 'react';

export const LAYERS: Record<Layer, { name: string; how: string }> = {
  direct: { name: 'Direct', how: 'Spelled plainly, in any letter case' },
  variant: { name: 'Character variant', how: 'Stand-in characters, separators, repeats or glued words' },
  transposition: { name: 'Transposition', how: 'Two neighbouring letters swapped' },
  'edit-distance': { name: 'Edit distance', how: 'A letter dropped, added or replaced' },
};

/** A text, and what the engine found in it. */
export interface Verdict {
  text: string;
  matches: Match[];
}

export interface ExplainedVerdict extends Verdict {
  reasons: Explanation[];
}

export function Marked({ text, matches, className }: Verdict & { className: string }) {
  return (
    <>
      {matches.map(({ start, end }, index) => (
        <Fragment key={start}>
          {text.slice(matches[index - 1]?.end ?? 0, start)}
          <mark className={className}>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(matches.at(-1)?.end ?? 0)}
    </>
  );
}
