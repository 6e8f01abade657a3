export const QUERY_LIMITS = { characters: 8000, nesting: 32 } as const;

/** `text` is the part at fault, and `detail` a suggestion or a cause. */
const MESSAGES = {
  tooLong: () => `A query may have at most ${QUERY_LIMITS.characters} characters.`,
  tooDeep: () => `Brackets and "not" may nest at most ${QUERY_LIMITS.nesting} deep.`,
  openQuote: () => 'This quote is never closed.',
  afterQuote: () =>
    'A space must follow a closing quote. Put text that holds quotes between single ones.',
  openBracket: () => 'This bracket is never closed.',
  strayBracket: () => 'This bracket closes nothing. To search for it, put the text in quotes.',
  noTerm: (text: string) => `Something to search for must come after "${text}".`,
  noLeftTerm: (text: string) => `Something to search for must come before "${text}".`,
  noValue: (text: string) => `"${text}" needs a value. For any value, write *.`,
  fieldInValues: (text: string) => `Close the list of values before "${text}".`,
  range: () => 'Write a range as two comparisons, such as port>=1 and port<=1023.',
  notNumber: (text: string) => `Only numbers can be compared, and "${text}" is none.`,
  notTime: (text: string) => `"${text}" is no time. Write it as 2026-03-01T14:30:00Z.`,
  notNetwork: (text: string) => `"${text}" is no network. Write it as 198.51.100.0/24.`,
  badRegex: (_: string, detail?: string) => `This cannot be searched: ${detail}.`,
  unknownField: (text: string, detail?: string) =>
    `No event has a field "${text}". ${detail ? `Did you mean ${detail}? ` : ''}` +
    'To search for the text itself, put it in quotes.',
};

export type QueryProblem = keyof typeof MESSAGES;

/** A part of a query: its text, and where it starts, from 0. */
export interface Span {
  text: string;
  start: number;
}

export class QueryError extends Error {
  override readonly name = 'QueryError';

  constructor(
    readonly problem: QueryProblem,
    readonly span: Span,
    readonly detail?: string,
  ) {
    super(`At character ${span.start + 1}: ${MESSAGES[problem](span.text, detail)}`);
  }
}
