const COLLATORS = [{}, { numeric: true }, { ignorePunctuation: true }].map(
  (options) => new Intl.Collator('en', options),
);

/** Languages and databases agree on the order of these. */
const PLAIN = /^[a-z\d]$/;

function textPrecedes(one: string, other: string) {
  const [a, b] = [one.toLowerCase(), other.toLowerCase()];
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (
    PLAIN.test(a.charAt(index)) &&
    PLAIN.test(b.charAt(index)) &&
    one < other &&
    a < b &&
    COLLATORS.every(({ compare }) => compare(one, other) < 0)
  );
}

/** The contract names no collation, so one text precedes another only if it does in all. */
export function precedes(one: unknown, other: unknown) {
  if (typeof one === 'string' && typeof other === 'string') return textPrecedes(one, other);
  return typeof one === 'number' && typeof other === 'number' && one < other;
}
