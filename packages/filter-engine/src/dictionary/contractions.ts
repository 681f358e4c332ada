import type { Dictionary } from './dictionary';

const BEFORE_NOT = /^(?:do|does|did|is|are|was|were|has|have|had|ca|wo|would|could|should|must|need|ai)n$/;
const ENDING = /^(?:s|d|m|ll|re|ve)$/;

/** Whether the letters on either side of an apostrophe are a contraction or a possessive: "he'll", not "sh't". */
export function isContraction(stem: string, ending: string, dictionary: Dictionary): boolean {
  if (ending === 't') return BEFORE_NOT.test(stem);
  return ENDING.test(ending) && (dictionary.isCommon(stem) || (ending === 's' && dictionary.isSafe(stem)));
}
