const [NEWLINE, RETURN, SPACE] = [0x0a, 0x0d, 0x20];

/** Where each line that is not blank starts and ends, without its line break or a byte order mark. */
export function* linesIn(bytes: Buffer): Generator<[start: number, end: number]> {
  for (let start = 0; start < bytes.length;) {
    const next = bytes.indexOf(NEWLINE, start) + 1 || bytes.length + 1;
    const end = bytes[next - 2] === RETURN ? next - 2 : next - 1;
    const from =
      bytes[start] === 0xef && bytes.toString('utf8', start, start + 3) === '\ufeff'
        ? start + 3
        : start;
    let filled = from;
    while (filled < end && bytes[filled] === SPACE) filled++;
    if (filled < end) yield [from, end];
    start = next;
  }
}
