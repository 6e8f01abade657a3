import { parseYaml } from '@parapet/api-contract/parse-yaml';
import { isMap, isNode, isScalar, isSeq, Lexer, LineCounter, visit, type Document } from 'yaml';
import { hasRoom, MORE_HEAP } from '../heap';
import { ScenarioError } from './error';
import type { Mistake } from './mistakes';

/** Of one anchor. The parser's own limit, 100, is too few for a file of many objects. */
const MOST_ALIASES = 1000;
/** What the parser takes of the heap. It builds a quoted string letter by letter. */
const BYTES = { token: 250, quotedCharacter: 34, copiedCharacter: 10 };

export const tooLarge = (file: string) =>
  new ScenarioError(
    `${file}: Its values, with any aliases written out, do not fit in the memory that is free. Shorten it, or ${MORE_HEAP}.`,
  );

export function documentFits(text: string) {
  let bytes = 0;
  for (const token of new Lexer().lex(text)) {
    bytes += BYTES.token + (token.startsWith('"') ? token.length * BYTES.quotedCharacter : 0);
  }
  return hasRoom('work', bytes);
}

/** Where the field's key starts, or else the nearest thing around it that is in the file. */
function offsetOf(document: Document, path: Mistake['path']): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const key = path.at(-1);
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === String(key))?.key
    : isSeq(parent) && parent.items[Number(key)];
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

/** How much text the aliases of maps stand for. The parser copies a map for each `<<`. */
function aliasedCharacters(document: Document) {
  const lengths = new Map<string, number>();
  let sum = 0;
  visit(document, {
    Map(_, { anchor, range }) {
      if (anchor && range) lengths.set(anchor, range[1] - range[0]);
    },
    Alias(_, { source }) {
      sum += lengths.get(source) ?? 0;
    },
  });
  return sum;
}

/** Parses YAML and keeps the place of everything, which takes up to 500 times the text's size. */
export function readDocument(file: string, text: string) {
  const lineCounter = new LineCounter();
  const document = parseYaml(text, { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  return {
    locate: (path: Mistake['path']) => at(offsetOf(document, path)),
    value(): unknown {
      const [syntax] = document.errors;
      if (syntax) throw new ScenarioError(`${at(syntax.pos[0])}: ${syntax.message}`);
      const copied = text.includes('<<') ? aliasedCharacters(document) : 0;
      if (copied > 0 && !hasRoom('work', copied * BYTES.copiedCharacter)) throw tooLarge(file);
      try {
        return document.toJS({ maxAliasCount: MOST_ALIASES });
      } catch (error) {
        throw new ScenarioError(`${file}: ${(error as Error).message}`);
      }
    },
  };
}
