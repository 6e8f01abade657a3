import { decodeHTMLAttribute, decodeHTMLStrict } from 'entities/decode';

/** A line of JSON, in one piece or indented. */
export const JSON_LINE = /^\s*(?:[[{]\s*["[{]|"[^"]*"\s*:)|^\s+"[^"]*",?$/;

const HOLDS_JSON = /"\s?:\s?["[{]|\\\/\\\/|\\u00[\da-f]{2}/i;

const unescape = (escape: string) => (JSON.parse(`"${escape}"`) as string).replace(/\p{Cc}/u, ' ');

/** The second pass is for JSON inside a JSON string, and leaves Windows paths alone. */
const decodeJson = (line: string) =>
  line
    .replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, unescape)
    .replace(/\\(?:u00[\da-fA-F]{2}|\/)/g, unescape);

const LINK_ATTRIBUTE = /\b(href|src|action)\s{0,9}=\s{0,9}(?:"([^"<>]*)"|'([^'<>]*)')/gi;

/** A browser drops line breaks from a link, and takes spaces, dashes and backslashes as part of it. */
function asBrowserReads(attribute: string, name: string, double?: string, single?: string) {
  const value = decodeHTMLAttribute(double ?? single ?? '').replace(/[\t\n\r]/g, '');
  const link = value
    .trim()
    .replace(/^(https?):[/\\]*/i, '$1://')
    .replace(/^[^?#]*/, (path) => path.replaceAll('\\', '/'));
  const whole = /^https?:/i.test(link) ? link.replace(/[ "<>–—]/g, encodeURIComponent) : link;
  // The whole text is decoded next, and later lines keep their numbers.
  return `${name}="${whole.replaceAll('&', '&amp;')}"${attribute.replace(/[^\n]+/g, '')}`;
}

/** Decodes the escapes of JSON and HTML, wherever in a text they stand. */
export function decodeEscapes(text: string): string {
  const lines = text
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((line) => (JSON_LINE.test(line) || HOLDS_JSON.test(line) ? decodeJson(line) : line));
  const html = lines.join('\n').replace(/<wbr ?\/?>/gi, '');
  return decodeHTMLStrict(html.replace(LINK_ATTRIBUTE, asBrowserReads));
}
