const LANGUAGES = ['en', 'de', 'ja'] as const;

/** The language of a tag such as `de-AT`, or English when there are no texts in it. */
export function languageOf(tag = '') {
  const [language] = tag.toLowerCase().split(/[-_]/);
  return LANGUAGES.find((each) => each === language) ?? 'en';
}
