const [QUOTE, NEWLINE] = [0x22, 0x0a];

/** Just after the line break that ends the row at `start`; -1 if these bytes end first. */
export function rowEnd(bytes: Buffer, start: number, delimiter: string) {
  const separator = delimiter.charCodeAt(0);
  let inQuotes = false;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === NEWLINE && !inQuotes) return at + 1;
    if (byte !== QUOTE) continue;
    // A quote within a cell that did not start with one is text.
    if (!inQuotes) inQuotes = at === start || bytes[at - 1] === separator;
    else if (bytes[at + 1] === QUOTE) at++;
    else inQuotes = false;
  }
  return -1;
}

/** Where the last row starts, whole or not. */
export function lastRow(bytes: Buffer, delimiter: string) {
  let start = 0;
  for (let end; (end = rowEnd(bytes, start, delimiter)) > 0;) start = end;
  return start;
}
