import { isDomainLabel } from '../doubts';
import { JSON_LINE } from './escapes';

// Commas and semicolons are legal in a URL, so they end one only in a table, and a table has one
// delimiter. Papa Parse's own guess takes any list of URLs with commas for a table.

export const MARKS = ['\t', '|', ',', ';'] as const;
export type Mark = (typeof MARKS)[number];

export const URL_FIRST = /^\W{0,8}\w{3,5}:\/\//;

/** In prose, the mark has a space after it, or stands between digits. */
const BETWEEN_CELLS = {
  '\t': /\t/,
  '|': /\|/,
  ',': /[^\d\s],\S|,[^\d\s]|\d\.\d+[.\uE000]\d+,\d/,
  ';': /\S;\S|^;|;;/,
};

/** Whether a line has the mark between values, outside its URLs. */
export const showsCells = (line: string, mark: Mark) =>
  !JSON_LINE.test(line) && BETWEEN_CELLS[mark].test(line.replace(/:\/\/[^\s"|]+/g, ' '));

/** What URLs hold of their own: coordinates, lists of numbers, `;jsessionid=` and a wrapper's `__;`. */
const OF_THE_URL = /\d,-?(?=\d)|;[\w.-]{1,40}=|__;/g;

/**
 * The delimiter of the table in these lines. It is not sure when every row starts with a URL, which
 * hides the rest of its row.
 */
export function findDelimiter(lines: string[]): { mark: Mark; isSure: boolean } | undefined {
  const [best] = MARKS.map((mark) => ({
    mark,
    rows: lines.filter((line) => line.includes(mark) && showsCells(line, mark)).length,
  })).sort((a, b) => b.rows - a.rows);
  if (best?.rows) return { mark: best.mark, isSure: true };

  const links = lines.filter((line) => URL_FIRST.test(line) && !JSON_LINE.test(line));
  const mark = ([',', ';'] as const).find((each) => {
    const tight = new RegExp(`${each}(?! )`);
    const showsMark = (line: string) => tight.test(line.replace(OF_THE_URL, ''));
    return (
      links.length > 1 &&
      links.every((line) => tight.test(line)) &&
      links.filter(showsMark).length * 2 >= links.length
    );
  });
  return mark && { mark, isSure: false };
}

const SPACED_HEADINGS = /^"?[\p{L}\d_. -]{1,30}"?(?:([,;]) "?[\p{L}\d_. -]{1,30}"?){1,50}$/u;

/** A table with a space after each delimiter reads like prose, unless a heading names its domains. */
export function closeUpCells(text: string): string {
  const mark = text.split('\n', 10).flatMap((line) => {
    const own = SPACED_HEADINGS.exec(line.trim())?.[1];
    const cells = own ? line.replaceAll('"', '').split(own) : [];
    return own && cells.some((cell) => isDomainLabel(cell.trim())) ? own : [];
  })[0];
  const quotedOrSpaced = new RegExp(`("[^"\\n]*")|${mark} +`, 'g');
  return mark ? text.replace(quotedOrSpaced, (_, quoted?: string) => quoted ?? mark) : text;
}
