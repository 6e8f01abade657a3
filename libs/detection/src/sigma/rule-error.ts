/** Why a rule is refused, in words for its author. */
export class RuleError extends Error {
  /** `place` is an offset in the text, or the keys that lead to the fault and then the word at fault. */
  constructor(
    message: string,
    readonly place: number | string[] = [],
  ) {
    super(message);
  }
}

const LONGEST_QUOTE = 120;

export const quoted = (text: string): string =>
  `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;

export const counted = (number: number): string => number.toLocaleString('en');
