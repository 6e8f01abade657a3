import { SaxesParser } from 'saxes';
import { LIMITS } from '../limits';
import type { Document, Element } from './document';

/** Windows writes control characters into its XML, which the standard forbids. */
const TOLERATED = /disallowed character\.|malformed character entity/;

/** XML would turn a value's CRLF into LF, and Event Viewer's own view leaves `&` bare. */
const protectText = (xml: string) =>
  /[\r&]/.test(xml)
    ? xml.replace(/<!\[CDATA\[[^]*?(?:\]\](?=>)|$)|>[^<]+/g, (run) =>
        run.startsWith('<')
          ? run
          : run.replace(/&(?!(?:#\w+|amp|lt|gt|quot|apos);)/g, '&amp;').replaceAll('\r', '&#13;'),
      )
    : xml;

export function parseXml(xml: string): Document {
  const top: Element = { name: '', attributes: [], content: [] };
  const open = [top];
  const parser = new SaxesParser({ position: false });
  const addText = (text: string) => open.at(-1)?.content.push(text);

  parser.on('error', (error) => {
    if (!TOLERATED.test(error.message)) {
      throw new Error(
        `it is not well-formed XML (${error.message.slice(0, 80).replace(/\.$/, '')})`,
      );
    }
  });
  parser.on('opentag', (tag) => {
    if (open.length > LIMITS.nesting) throw new Error(`it nests deeper than ${LIMITS.nesting}`);
    const attributes = Object.entries(tag.attributes).map(([name, text]) => ({
      name,
      parts: [text],
    }));
    const element: Element = { name: tag.name, attributes, content: [] };
    open.at(-1)?.content.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(protectText(xml)).close();

  const [root] = top.content;
  return { root: typeof root === 'object' ? root : top, values: [], size: xml.length };
}
