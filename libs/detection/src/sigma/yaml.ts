import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { Alias, CST, Document, Node, YAMLMap } from 'yaml';
import { LIMITS } from '../limits';
import { Budget } from './budget';
import { counted, quoted, RuleError } from './rule-error';

/** Scalars stay as they are written, so `0x100` and `010` are not turned into other numbers. */
export type Yaml = string | null | Yaml[] | YamlMap;
export type YamlMap = Map<string, Yaml>;

export interface YamlDocument {
  /** Known even for most broken documents, so that a refusal can name the rule. */
  title: string | undefined;
  read(): Yaml;
}

const NULL = /^(?:|~|null|Null|NULL)$/;

export function yamlDocuments(text: string): YamlDocument[] {
  const lineCounter = new LineCounter();
  const budget = new Budget();
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  return Array.from(composer.compose(tokensOf(text, lineCounter)), (document) => ({
    title: titleOf(document),
    read() {
      const [error] = document.errors;
      if (!error) return new Reader(budget).read(document.contents, 0);
      const { line } = lineCounter.linePos(error.pos[0]);
      const cause = error.message.slice(0, 200);
      throw new RuleError(`line ${line} is not valid YAML: ${cause}`, error.pos[0]);
    },
  }));
}

/** Stops as soon as the text is past a limit, where the library would go on for seconds. */
function* tokensOf(text: string, lineCounter: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lineCounter.addNewLine);
  lineCounter.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar at hand.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep();
    if (++count > LIMITS.yamlTokens) {
      throw new RuleError(`it has more than ${counted(LIMITS.yamlTokens)} YAML tokens`);
    }
  }
  yield* parser.end();
}

const tooDeep = () => new RuleError(`its YAML is nested more than ${LIMITS.nesting} levels deep`);

function titleOf(document: Document): string | undefined {
  const title = document.get('title');
  return typeof title === 'string' && title.trim() ? title.trim() : undefined;
}

class Reader {
  private readonly anchors = new Map<string, Node>();

  constructor(private readonly budget: Budget) {}

  read(node: unknown, depth: number): Yaml {
    if (depth > LIMITS.nesting) throw tooDeep();
    this.budget.spend(isScalar(node) ? String(node.value).length : 0);
    if (isAlias(node)) return this.read(this.anchored(node), depth + 1);
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;

    if (node.anchor) this.anchors.set(node.anchor, node);
    if (isSeq(node)) return node.items.map((item) => this.read(item, depth + 1));
    if (isMap(node)) return this.readMap(node, depth + 1);
    const text = node.source ?? '';
    return node.type === 'PLAIN' && !node.tag && NULL.test(text) ? null : text;
  }

  private anchored({ source: name, range }: Alias): Node {
    const node = this.anchors.get(name);
    if (node) return node;
    throw new RuleError(
      `${quoted(`*${name}`)} is read as a YAML alias; put it in quotes`,
      range?.[0],
    );
  }

  private readMap(node: YAMLMap, depth: number): YamlMap {
    const map: YamlMap = new Map();
    for (const pair of node.items) {
      const key = this.read(pair.key, depth) ?? '';
      if (typeof key !== 'string') throw new RuleError('a key must be text');
      if (map.has(key)) {
        throw new RuleError(`the key ${quoted(key)} appears twice`, (pair.key as Node).range?.[0]);
      }
      map.set(key, this.read(pair.value, depth));
    }
    return withMerged(map);
  }
}

/** YAML's `<<` key brings in the entries of other maps; the first of a name wins. */
function withMerged(map: YamlMap): YamlMap {
  for (const merged of [map.get('<<')].flat()) {
    if (!(merged instanceof Map)) continue;
    map.delete('<<');
    for (const [key, value] of merged) if (!map.has(key)) map.set(key, value);
  }
  return map;
}
