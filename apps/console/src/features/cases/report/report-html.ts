import { harmless } from '@parapet/domain/handover/document';
import type { Block, Cell, Document, Line, Span } from '@parapet/domain/handover/document';
import css from './report.css?inline';

/** Even if the file were altered, it could load and run nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

type Child = Node | string;

/** Texts become text nodes, so it is the browser that escapes them. */
function element(
  tag: string,
  attributes: Record<string, string | undefined>,
  children: Child[] = [],
) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children) node.append(child);
  return node;
}

interface Options {
  language: string;
  /** In a frame with no address of its own, a link to an anchor would leave the page. */
  linked?: boolean;
}

/** One file that needs no other. */
export function documentAsHtml(
  { title, blocks, known }: Document,
  { language, linked = true }: Options,
) {
  function span(each: Span): Child {
    const text = harmless(each, known);
    if (typeof each === 'string') return text;
    if (each.as === 'strong') return element('strong', {}, [text]);
    if (each.as === 'muted') return element('span', { class: 'muted' }, [text]);
    if (each.as === 'badge') return element('span', { class: `badge ${each.tone}` }, [text]);
    if (each.as !== 'citation') return element('code', { class: each.as }, [text]);
    return element('a', { href: linked ? `#${each.anchor}` : undefined }, [text]);
  }
  const line = (spans: Line) => spans.map(span);
  const cell = (lines: Cell) => lines.map((each) => element('div', {}, line(each)));

  function write(block: Block): HTMLElement {
    switch (block.is) {
      case 'heading': {
        const start = block.startsPage ? 'new-page' : undefined;
        return element(`h${block.level}`, { class: start }, line([block.text]));
      }
      case 'paragraph':
      case 'warning':
        return element('p', { class: block.is }, line(block.line));
      case 'quote':
        return element('blockquote', {}, [
          element('p', {}, line([block.text])),
          ...(block.byline ? [element('footer', {}, line([block.byline]))] : []),
        ]);
      case 'facts': {
        const pairs = block.facts.map(([label, value]) =>
          element('div', {}, [element('dt', {}, [label]), element('dd', {}, line(value))]),
        );
        return element('dl', {}, pairs);
      }
      case 'list':
        return element(
          'ul',
          {},
          block.items.map((item) => element('li', {}, cell(item))),
        );
      case 'table': {
        const headers = block.columns.map(([header, width]) =>
          element('th', { scope: 'col', style: `width:${width}%` }, [header]),
        );
        const rows = block.rows.map((cells) =>
          element(
            'tr',
            {},
            cells.map((each) => element('td', {}, cell(each))),
          ),
        );
        return element('table', {}, [
          element('thead', {}, [element('tr', {}, headers)]),
          element('tbody', {}, rows),
        ]);
      }
      case 'record':
        return element('section', { id: block.anchor }, [
          element('header', {}, [element('h3', {}, line(block.title)), ...cell(block.places)]),
          ...(block.text ? [element('pre', {}, line([block.text]))] : []),
        ]);
    }
  }

  const head = element('head', {}, [
    element('meta', { charset: 'utf-8' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', {}, line([title])),
    element('style', {}, [css]),
  ]);
  const body = element('body', {}, [element('main', {}, blocks.map(write))]);
  return `<!doctype html>\n${element('html', { lang: language }, [head, body]).outerHTML}\n`;
}
