import { harmless, type Block, type Cell, type Document, type Line, type Span } from './document';
import { code, codeBlock, escape, withoutHeadings } from './markdown';

const flat = (text: string) => text.replace(/\s+/g, ' ');

/** The first line is the item, and the others lie under it. */
const item = (lines: string[]) => `- ${lines.filter(Boolean).join('\n  - ')}`;

export function documentAsMarkdown({ blocks, known }: Document): string {
  const prose = (text: string) => withoutHeadings(escape(harmless(text, known)));
  function span(each: Span) {
    const text = flat(harmless(each, known));
    if (typeof each === 'string' || !text.trim()) return escape(text);
    if (each.as === 'strong' || each.as === 'badge') return `**${escape(text.trim())}**`;
    if (each.as === 'citation') return `\\[${text}\\]`;
    return each.as === 'muted' ? escape(text) : code(text);
  }
  const line = (spans: Line) => withoutHeadings(spans.map(span).join(''));
  const tableRow = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const listRow = (cells: Cell[]) =>
    item([
      cells.flatMap(([first]) => (first?.length ? line(first) : [])).join(' · '),
      ...cells.flatMap((cell) => cell.slice(1).map(line)),
    ]);

  function write(block: Block): string {
    switch (block.is) {
      case 'heading':
        return `${'#'.repeat(block.level)} ${line([block.text])}`;
      case 'paragraph':
        return line(block.line);
      case 'warning':
        return `> ${line(block.line)}`;
      case 'quote': {
        const quoted = prose(block.text.trim().replace(/\r\n?/g, '\n')).replace(/^/gm, '> ');
        return block.byline ? `${line([block.byline])}\n\n${quoted}` : quoted;
      }
      case 'facts':
        return block.facts
          .map(([label, value]) => item([line([`${label}: `, ...value])]))
          .join('\n');
      case 'list':
        return block.items.map((lines) => item(lines.map(line))).join('\n');
      case 'table':
        if (block.asList) return block.rows.map(listRow).join('\n');
        return [
          block.columns.map(([header]) => line([header])),
          block.columns.map(() => '---'),
          ...block.rows.map((row) => row.map((cell) => cell.map(line).join('; '))),
        ]
          .map(tableRow)
          .join('\n');
      case 'record':
        return [
          `### ${line(block.title)}`,
          block.places.map((place) => item([line(place)])).join('\n'),
          block.text && codeBlock(harmless(block.text, known)),
        ]
          .filter(Boolean)
          .join('\n\n');
    }
  }
  return `${blocks.map(write).filter(Boolean).join('\n\n')}\n`;
}

type Simple = Extract<Block, { is: 'heading' | 'paragraph' | 'warning' | 'list' }>;

/** A document that needs no table. */
export interface Outline extends Document {
  blocks: Simple[];
}

/** For a chat that would show Markdown's marks. */
export function outlineAsText({ blocks, known }: Outline): string {
  const line = (spans: Line) => spans.map((span) => flat(harmless(span, known))).join('');
  function write(block: Simple) {
    if (block.is === 'heading') return `\n${line([block.text])}`;
    if (block.is !== 'list') return line(block.line);
    return block.items.map((lines) => item(lines.map(line))).join('\n');
  }
  return `${blocks.map(write).join('\n').trim()}\n`;
}
