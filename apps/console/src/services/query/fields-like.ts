import type { Schemas } from '@parapet/api-contract';

type Fields = Schemas['EventFieldList']['fields'];

const OFFERED = 8;

/** The very name first, then those that start with the text, and common ones before a log's own. */
export function fieldsLike(fields: Fields, text: string) {
  const typed = text.trim().toLowerCase();
  const rank = ({ name, common }: Fields[number]) =>
    name.toLowerCase() === typed
      ? -1
      : 2 * Number(!name.toLowerCase().startsWith(typed)) + Number(!common);
  return fields
    .filter(({ name, occurs }) => occurs && name.toLowerCase().includes(typed))
    .sort((a, b) => rank(a) - rank(b) || a.name.length - b.name.length)
    .slice(0, OFFERED);
}
