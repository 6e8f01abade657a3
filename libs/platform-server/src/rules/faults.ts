import type { Schemas } from '@parapet/api-contract';
import { locate } from '@parapet/detection/sigma/locate';
import type { Piece } from '@parapet/detection/sigma/pieces';
import type { RuleError } from '@parapet/detection/sigma/rule-error';

export type Fault = Schemas['RuleFault'];

/** Undoes what pasting from a page or a chat adds, and keeps every line and column. */
export const tidied = (text: string) =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*[ \t]*$/gm, '')
    .replace(/^[ \u00a0]+(?:-\u00a0)?/gm, (indent) => indent.replaceAll('\u00a0', ' '));

/** A document behind as many empty lines as came before it, so that errors count the text's lines. */
export const inPlace = (text: string, { offset, text: own }: Piece) =>
  text.slice(0, offset).replace(/[^\n]+/g, '') + own;

/** A correlation's errors have no place of their own, but quote the word at fault. */
function placeOf(document: string, message: string, place: RuleError['place']) {
  if (typeof place === 'number' || place.length > 0) return place;
  if (!/^\s*correlation:/m.test(document)) return place;
  return ['correlation', ...([...message.matchAll(/"([^"]+)"/g)].at(-1)?.slice(1) ?? [])];
}

export function faultIn(document: string, message: string, place: RuleError['place'] = []): Fault {
  const { from, to } = locate(document, placeOf(document, message, place));
  const at = (offset: number) => {
    const lines = document.slice(0, offset).split('\n');
    return [lines.length, (lines.at(-1)?.length ?? 0) + 1] as const;
  };
  const [[line, column], [endLine, endColumn]] = [at(from), at(to)];
  const sentence = `${message.charAt(0).toUpperCase()}${message.slice(1)}.`.replace(/[.:]\.$/, '.');
  return { message: sentence, line, column, endLine, endColumn };
}
