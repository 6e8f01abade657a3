import { revealControls } from '../events/reveal-controls';
import { defang } from '../indicators/defang';
import { defangProse } from './defang-prose';

export type Tone = 'critical' | 'high' | 'medium' | 'low' | 'neutral';

/** A piece of a line. A plain string is prose. */
export type Span =
  | string
  | { as: 'code' | 'strong' | 'muted'; text: string }
  /** Defanged whatever it looks like. */
  | { as: 'indicator'; text: string }
  /** Never defanged: a time, a hash, or the name of one of the company's own files or hosts. */
  | { as: 'exact'; text: string }
  | { as: 'badge'; text: string; tone: Tone }
  /** Leads to the place in the document that has this anchor. */
  | { as: 'citation'; text: string; anchor: string };

export type Line = Span[];
/** Lines, one under another. */
export type Cell = Line[];

export type Block =
  | { is: 'heading'; level: 1 | 2 | 3; text: string; anchor?: string; startsPage?: boolean }
  | { is: 'paragraph' | 'warning'; line: Line }
  | { is: 'quote'; text: string; byline?: string }
  | { is: 'facts'; facts: [label: string, value: Line][] }
  | { is: 'list'; items: Cell[] }
  /** Widths are percentages. Where columns are narrow, `asList` has each row written as an item. */
  | { is: 'table'; columns: [header: string, width: number][]; rows: Cell[][]; asList?: boolean }
  | { is: 'record'; anchor: string; title: Line; places: Cell; text?: string };

/** A text for people to read, in their language. Each format is written from this alone. */
export interface Document {
  title: string;
  blocks: Block[];
  /** Indicators in lower case, so that prose which looks like a file name is defanged too. */
  known?: ReadonlySet<string>;
}

export const spanText = (span: Span) => (typeof span === 'string' ? span : span.text);

/** What a format writes for a span: with no live indicator and no unseen character. */
export function harmless(span: Span, known?: ReadonlySet<string>): string {
  const text = spanText(span);
  const as = typeof span === 'string' ? undefined : span.as;
  if (as === 'exact') return revealControls(text);
  return revealControls(as === 'indicator' ? defang(text) : defangProse(text, known));
}

/** The parts that are there, with a dot between them. */
export const dotted = (...parts: (Span | false | undefined | null)[]): Line =>
  parts.flatMap((part) => (part && spanText(part) ? [' · ', part] : [])).slice(1);
