import { isRefusal, parseWords } from '@bleep/core/shared';

/** The entries in a box, or why it cannot be read yet. */
export function readTyped(text: string): { words: string[]; problem?: string } {
  try {
    return { words: parseWords(text) };
  } catch (error) {
    if (isRefusal(error)) return { words: [], problem: error.message };
    throw error;
  }
}
