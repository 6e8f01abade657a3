const LONE_SURROGATE = /\p{Surrogate}/gu;

/** JSON for DuckDB, which refuses the halves of characters that a damaged log can hold. */
export function toJson(value: unknown) {
  const json = JSON.stringify(value);
  if (!/\\ud[89a-f]/.test(json)) return json;
  const mend = (text: string) => text.replace(LONE_SURROGATE, '\uFFFD');
  return JSON.stringify(value, (_name, each: unknown) => {
    if (typeof each === 'string') return mend(each);
    if (!each || typeof each !== 'object' || Array.isArray(each)) return each;
    return Object.fromEntries(Object.entries(each).map(([name, field]) => [mend(name), field]));
  });
}
