import { expect, test } from 'vitest';

const files = import.meta.glob('../../**/*.{en,de,ja}.json', { eager: true, import: 'default' });
const english = Object.keys(files).filter((path) => path.endsWith('.en.json'));

const flatten = (messages, prefix = '') =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** Each key with its placeholders. Japanese has no singular, so `_one` keys may be left out. */
function outline(messages, language) {
  return Object.fromEntries(
    flatten(messages)
      .filter(([key]) => language !== 'ja' || !key.endsWith('_one'))
      .map(([key, text]) => [
        key,
        text.trim() && [...new Set(text.match(/(?<={{)\s*\w+/g))].sort(),
      ]),
  );
}

test.each(english.flatMap((path) => ['de', 'ja'].map((language) => [path, language])))(
  '%s is complete in %s',
  (path, language) => {
    const translated = files[path.replace('.en.', `.${language}.`)] ?? {};
    expect(outline(translated, language)).toEqual(outline(files[path], language));
  },
);

test('no two features share a namespace', () => {
  const names = english.map((path) => path.split('/').at(-1));
  expect(names.length).toBeGreaterThan(0);
  expect(names).toEqual([...new Set(names)]);
});
