import { RE2JS } from 're2js';

/** RE2 never backtracks: its time grows in step with the text. Throws on what it cannot express. */
export function compileRegex(source: string, flags: string): RE2JS {
  return RE2JS.compile(
    source,
    (flags.includes('i') ? RE2JS.CASE_INSENSITIVE : 0) |
      (flags.includes('m') ? RE2JS.MULTILINE : 0) |
      (flags.includes('s') ? RE2JS.DOTALL : 0),
  );
}
