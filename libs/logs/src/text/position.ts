import type { Position } from '../batch';

const NEWLINE = 0x0a;

/** The position after `bytes`. */
export function advance(from: Position, bytes: Buffer): Position {
  let { line } = from;
  let last = -1;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
    line++;
    last = at;
  }
  return { line, column: last < 0 ? from.column + bytes.length : bytes.length - last };
}

export const placeOf = ({ line, column }: Position) =>
  column > 1 ? `line ${line}, column ${column}` : `line ${line}`;
