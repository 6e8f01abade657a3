import type { Schemas } from '@parapet/api-contract';

type Tag = Schemas['Tag'];
type TagValue = Schemas['TagValue'];

/** Texts that differ only in case, or in how an accent is encoded, are one label or value. */
const folded = (text: string) => text.normalize().toLowerCase();

export const isSameText = (one: string, other: string) => folded(one) === folded(other);

export const nameOf = ({ label, value }: TagValue) => `${label}: ${value}`;

export const valuesOf = (tags: Tag[]): TagValue[] =>
  tags.flatMap(({ labelName: label, tagValues }) =>
    tagValues.map(({ value }) => ({ label, value })),
  );

/** Without a value, any value of the label will do. */
export const hasTag = (tags: Tag[], label: string, value?: string) =>
  valuesOf(tags).some(
    (tag) => isSameText(tag.label, label) && isSameText(tag.value, value ?? tag.value),
  );

function indexTags(tags: Tag[]) {
  const labels = new Map<string, { name: string; values: Map<string, string> }>();
  for (const { label, value } of valuesOf(tags)) {
    const entry = labels.get(folded(label)) ?? { name: label, values: new Map<string, string>() };
    if (!entry.values.has(folded(value))) entry.values.set(folded(value), value);
    labels.set(folded(label), entry);
  }
  return labels;
}

/** Each label once, with each of its values once, spelled as in `known` or else as first given. */
export function mergeTags(tags: Tag[], known: Tag[] = []): Tag[] {
  const spellings = indexTags(known);
  return [...indexTags(tags)].map(([key, { name, values }]) => ({
    labelName: spellings.get(key)?.name ?? name,
    tagValues: [...values].map(([valueKey, value]) => ({
      value: spellings.get(key)?.values.get(valueKey) ?? value,
    })),
  }));
}

export const withoutTag = (tags: Tag[], { label, value }: TagValue) =>
  tags
    .map(({ labelName, tagValues }) => ({
      labelName,
      tagValues: tagValues.filter(
        (each) => !isSameText(labelName, label) || !isSameText(each.value, value),
      ),
    }))
    .filter(({ tagValues }) => tagValues.length > 0);
