/** One document of a YAML text, as it was written. */
export interface Piece {
  text: string;
  offset: number;
}

const HAS_CONTENT = /^(?!---\s*$|\.\.\.\s*$|%)[ \t]*[^\s#]/m;

/** In YAML, `---` at the start of a line always begins a document. Comments go with the next one. */
export function piecesOf(text: string): Piece[] {
  const ends = [...text.matchAll(/^---(?=\s|$)/gm)].map(({ index }) => index);
  const pieces: Piece[] = [];
  let [offset, from] = [0, 0];
  for (const end of [...ends, text.length]) {
    if (HAS_CONTENT.test(text.slice(from, end))) {
      pieces.push({ text: text.slice(offset, end), offset });
      offset = end;
    }
    from = end;
  }
  return pieces.length > 1 ? pieces : [{ text, offset: 0 }];
}
