import { describe } from '../options';
import { STREAM } from '../thresholds';
import { censor, type Replacer, type Scan } from './censor';

/** A token that is unfinished, or that holds markup, could turn out to be anything. */
const UNDECIDED = /(?<!\S)(?:\S*[*_~|`<>[&%§\\]\S*|\S*$)/g;

export interface StreamParts {
  scan: Scan;
  /** Where the first token begins in which a match may begin, or else the text's length. */
  firstSuspect(text: string): number;
  /** How far the rules read beyond the place where a match begins. */
  reach: number;
}

/** Where the part of a text begins that what follows could change. */
function undecidedFrom(text: string, from: number, { firstSuspect, reach }: StreamParts): number {
  const start = Math.max(from, text.length - reach);
  let first = text.length - start;
  // To the prefilter, a mask may continue any entry.
  const masked = text.slice(start).replace(UNDECIDED, (token, at: number) => {
    first = Math.min(first, at);
    return '*'.repeat(token.length || 1);
  });
  return start + Math.min(first, firstSuspect(masked));
}

export function censorStream(parts: StreamParts, replace: Replacer): TransformStream<string, string> {
  /** What was last passed on, for the rules to look back at, and then what is held. */
  let text = '';
  let held = 0;
  /** How much of the stream lies before `text`. */
  let offset = 0;

  const replaceInStream: Replacer = (pieces, typed, match) =>
    replace(pieces, typed, { ...match, start: offset + match.start, end: offset + match.end });

  function release(upTo: number, controller: TransformStreamDefaultController<string>): void {
    if (upTo <= held) return;
    const matches = parts.scan(text);
    const across = matches.find(({ start, end }) => start < upTo && end > upTo);
    let to = Math.max(across?.start ?? upTo, text.length - STREAM.mostHeld, held);
    if (to < text.length && (text.codePointAt(to - 1) ?? 0) > 0xffff) to++;
    const output = censor(parts.scan, replaceInStream, text, matches, held, to);
    if (output) controller.enqueue(output);
    const dropped = Math.max(0, to - STREAM.lookBack);
    text = text.slice(dropped);
    held = to - dropped;
    offset += dropped;
  }

  return new TransformStream({
    transform(chunk: unknown, controller) {
      if (typeof chunk !== 'string')
        throw new TypeError(
          `A chunk must be a string, but got ${describe(chunk)}. Pipe bytes through a TextDecoderStream first.`,
        );
      for (let at = 0; at < chunk.length; at += STREAM.slice) {
        text += chunk.slice(at, at + STREAM.slice);
        release(undecidedFrom(text, held, parts), controller);
      }
    },
    flush: (controller) => release(text.length, controller),
  });
}
