/** The directives that head a log, as they stand in the file, by name. */
export type ZeekHeader = Partial<Record<string, string>>;

const DIRECTIVE =
  /^\ufeff?#(separator|set_separator|empty_field|unset_field|path|fields|types|open|close)\s(.*)/;

/** Undefined if the line is no directive. `#separator` starts a log, as where two were joined. */
export function headerWith(header: ZeekHeader, line: string): ZeekHeader | undefined {
  const [, name, value] = DIRECTIVE.exec(line) ?? [];
  return name === undefined ? undefined : { ...(name !== 'separator' && header), [name]: value };
}

/** The header that holds after these lines. */
export function headerAfter(bytes: Buffer, before: ZeekHeader) {
  const directives = bytes.toString('latin1').match(/(?<=^(?:\xef\xbb\xbf)?)#.*/gm) ?? [];
  return directives.reduce((header, line) => headerWith(header, line) ?? header, before);
}

/** For a log such as `loaded_scripts`, which lists things and not happenings. */
export const whyNoEvents = (header: ZeekHeader) =>
  `Zeek's ${header.path ?? 'unnamed'} log has no "ts" column, so its rows are not events.`;

export const hasTime = ({ fields = '' }: ZeekHeader) => /(^|[^\w.])ts($|[^\w.])/.test(fields);
