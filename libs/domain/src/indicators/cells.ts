const URL_FIRST = /^\W{0,8}\w{3,5}:\/\//;

/** Tells the lines of a text that are rows of a table with this separator. */
function rowTest(lines: string[], mark: string): (line: string) => boolean {
  // In prose, the mark has a space after it, or stands between digits.
  const partsValues = new RegExp(`[^\\d\\s]${mark}\\S|${mark}[^\\d\\s]`);
  const showsCells = (line: string) => partsValues.test(line.replace(/:\/\/\S+/g, ' '));
  const tight = new RegExp(`${mark}(?!\\s)`);
  const isMarked = (line: string) => tight.test(line);

  // A URL in the first cell hides the rest of its row, so the other lines must decide.
  const isTable =
    lines.some(showsCells) ||
    (lines.filter(isMarked).length > 1 &&
      lines.filter((line) => URL_FIRST.test(line)).every(isMarked));
  return (line) => showsCells(line) || (isTable && URL_FIRST.test(line));
}

/**
 * Commas and semicolons are legal in a URL, so they end one only in a row of a table.
 * There, outside quoted cells, this puts a space in their place.
 */
export function spaceCells(text: string): string {
  let lines = text.split(/[\r\n]+/);
  for (const mark of [',', ';']) {
    const isRow = rowTest(lines, mark);
    const quotedOrMark = new RegExp(`("[^"]*")|${mark}`, 'g');
    lines = lines.map((line) =>
      isRow(line) ? line.replace(quotedOrMark, (_, quoted?: string) => quoted ?? ' ') : line,
    );
  }
  return lines.join('\n');
}
