import { HEAP_BYTES, measureJson, MOST_DEPTH, TOO_DEEP } from '@parapet/platform-server/json-size';
import { CORE_SCHEMA, load, Type, type YAMLException } from 'js-yaml';
import { hasRoom } from '../heap';
import { ScenarioError } from './error';
import type { Mistake } from './mistakes';
import { documentFits, readDocument, tooLarge } from './yaml-document';

/** A longer text is read by a lean parser, which knows no places. */
const LONG_TEXT = 200_000;
const LEAN_BYTES_PER_CHARACTER = 12;
/** No string of JSON can be longer. */
const MOST_EXPANDED_BYTES = 2 ** 30;

const mergeKey = new Type('tag:yaml.org,2002:merge', {
  kind: 'scalar',
  resolve: (text) => text === '<<',
});
const leanOptions = {
  schema: CORE_SCHEMA.extend({ implicit: [mergeKey] }),
  maxDepth: MOST_DEPTH,
  maxTotalMergeKeys: 2_000_000,
};

function readLong(file: string, text: string): ReturnType<typeof readDocument> {
  const bytes = Math.max(measureJson(text).heapBytes, text.length * LEAN_BYTES_PER_CHARACTER);
  if (!hasRoom('work', bytes)) throw tooLarge(file);
  let document: ReturnType<typeof readDocument> | false | undefined;
  const inFull = () => (document ??= documentFits(text) && readDocument(file, text));
  return {
    locate: (path: Mistake['path']) => (inFull() || undefined)?.locate(path) ?? file,
    value() {
      try {
        return load(text, leanOptions) ?? null;
      } catch (error) {
        // The full parser accepts a little more, such as tags and loose indentation.
        const full = inFull();
        if (full) return full.value();
        const { mark, reason, message } = error as Partial<YAMLException>;
        const place = mark ? `${file}:${mark.line + 1}:${mark.column + 1}` : file;
        throw new ScenarioError(`${place}: ${reason ?? message}`);
      }
    },
  };
}

/** Refuses a value that is too deep or too large once each alias stands for a copy. */
function checkExpansion(file: string, root: unknown) {
  let bytes = 0;
  function add(value: unknown, depth: number) {
    bytes += HEAP_BYTES.item;
    if (bytes > MOST_EXPANDED_BYTES) throw tooLarge(file);
    if (typeof value === 'string') bytes += value.length * HEAP_BYTES.character;
    if (typeof value !== 'object' || value === null) return;
    if (depth > MOST_DEPTH) {
      throw new ScenarioError(`${file}: It ${TOO_DEEP}, or has a circular alias.`);
    }
    bytes += HEAP_BYTES.container;
    if (!Array.isArray(value)) for (const key in value) add(key, depth);
    for (const item of Object.values(value)) add(item, depth + 1);
  }
  add(root, 1);
  // Once as text, and once as the copy.
  if (!hasRoom('work', 2 * bytes)) throw tooLarge(file);
}

/** The plain JSON value of a YAML text, and a way to find a field's file, line and column. */
export function readYaml(file: string, text: string) {
  const { value, locate } = (text.length > LONG_TEXT ? readLong : readDocument)(file, text);
  const shared = value();
  checkExpansion(file, shared);
  return { value: JSON.parse(JSON.stringify(shared)) as unknown, locate };
}
