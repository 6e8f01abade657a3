import fc from 'fast-check';
import { expect } from 'vitest';
import { linkCorrelations } from '@parapet/detection/correlation/link';
import { parseRules } from '@parapet/detection/sigma/parse';

/** Matches the events whose `Kind` holds its name. */
export const baseRule = (name) => `
title: Kind ${name}
id: id-${name}
name: ${name}
logsource: { product: windows }
detection: { s: { Kind|contains: ${name} }, condition: s }
`;

/** `section` is YAML in flow style. */
export const correlationRule = (section, name = 'outer', more = '') => `
title: Rule ${name}
id: id-${name}
name: ${name}
correlation: { ${section} }
${more}`;

/** Each text is a file of its own. */
export function linked(...texts) {
  const parsed = texts.map((text, index) => parseRules(text, `${index}.yml`));
  const { rules, refused } = linkCorrelations(parsed.flatMap((file) => file.rules));
  return { rules, refused: [...parsed.flatMap((file) => file.refused), ...refused] };
}

export function withBaseRules(...texts) {
  const { rules, refused } = linked(...texts, ...['a', 'b', 'c'].map(baseRule));
  expect(refused).toEqual([]);
  return rules;
}

const BOUNDS = ['gte: 3', 'gt: 1', 'lt: 3', 'lte: 1', 'eq: 2', 'neq: 2', 'gt: 1, lte: 3'];

function anyCorrelation(name, references) {
  const bound = fc.constantFrom(...BOUNDS);
  const measured = (type, more = '') =>
    bound.map((each) => `type: ${type}, condition: { ${more} ${each} }`);
  return fc
    .record({
      kind: fc.oneof(
        measured('event_count'),
        measured('value_count', 'field: N,'),
        measured('value_sum', 'field: N,'),
        measured('value_avg', 'field: N,'),
        measured('value_percentile', 'field: N, percentile: 75,'),
        fc.constantFrom('type: temporal', 'type: temporal, condition: { eq: 1 }'),
        { weight: 2, arbitrary: fc.constant('type: temporal_ordered') },
      ),
      rules: references,
      groupBy: fc.constantFrom('User', 'User', 'User, Computer', 'Computer', ''),
      seconds: fc.integer({ min: 1, max: 6 }),
    })
    .map(({ kind, rules, groupBy, seconds }) =>
      correlationRule(
        `${kind}, rules: [${rules}], group-by: [${groupBy}], timespan: ${seconds}s`,
        name,
      ),
    );
}

/** Two correlations, of which one mostly reads the other. */
export const anyRuleTexts = fc.tuple(
  anyCorrelation('outer', fc.shuffledSubarray(['inner', 'a', 'c'], { minLength: 2 })),
  anyCorrelation('inner', fc.shuffledSubarray(['a', 'b', 'c'], { minLength: 1 })),
);

/** In order of time, with ties, and with gaps on both sides of every timespan. */
export const anyEvents = fc
  .array(
    fc.record({
      gap: fc.constantFrom(0, 0, 1, 1, 1, 1, 2, 2, 3, 7, 30),
      Kind: fc.constantFrom('a', 'a', 'b', 'c', 'ab', 'ac'),
      User: fc.constantFrom('ana', 'ana', 'ANA', 'ana', 'bo', undefined),
      Computer: fc.constantFrom('pc1', 'pc1', 'pc1', 'pc2'),
      N: fc.constantFrom('1', '1', '2', '3', '0.5', '-1', 'x', undefined),
    }),
    { minLength: 1, maxLength: 50, size: 'max' },
  )
  .map((items) => {
    let ts = 0;
    return items.map(({ gap, ...fields }, index) => ({
      id: `e${String(index).padStart(2, '0')}`,
      ts: (ts += gap * 1000),
      product: 'windows',
      fields: JSON.parse(JSON.stringify(fields)),
    }));
  });
