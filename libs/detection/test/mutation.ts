import fc from 'fast-check';
import { expect } from 'vitest';
import { blindSpots } from '../src/coverage';
import { matchedFields } from '../src/explain';
import { Matcher, PlainMatcher } from '../src/matcher';
import { parseRules } from '../src/sigma/parse';
import { eventOf, SYSMON } from './rules';

const RULE = String.raw`title: Example tool started
id: 0b0e7a52-61c4-4d0b-8f55-3a9d1c7e2b40
tags: [attack.execution]
logsource:
  product: windows
  category: process_creation
detection:
  sel_image: &image
    - Image|endswith: ['\tool.exe', '\t??l*.com']
    - OriginalFileName|cased: Tool.exe
  sel_flags:
    CommandLine|contains|windash|all: [' -run', ' -now']
    CommandLine|re|i: '(run|go)+\s.{1,9}$'
  encoded:
    CommandLine|wide|base64offset|contains: run
    ProcessId|gte: 0x10
  again: *image
  words: [tool, 'a*b']
  filter:
    - User|fieldref: ParentUser
    - SourceIp|cidr: 10.0.0.0/8
    - UtcTime|hour: 3
    - Company|exists: true
      Product: null
  condition: (all of sel_* or encoded and again or words) and not filter
level: high
`;

const EVENT = eventOf({
  Channel: SYSMON,
  EventID: '1',
  Image: 'C:\\tool.exe',
  CommandLine: 'tool /run -now',
  ProcessId: '44',
});

const PIECES = [
  ...'\n\t\0 :-|*?&!%#\\\'"[]{}(),>\ud800ü',
  ...[
    '\n---\n',
    '\n  ',
    '<<: ',
    '!!binary ',
    '__proto__',
    'null',
    ' not ',
    '1 of ',
    '|all',
    '|neq',
  ],
  ...['|re', '|base64', '|utf16', '|expand', '{999}', '(?=', '*image', '? '],
];

const edit = fc.record({
  at: fc.nat(RULE.length),
  remove: fc.oneof(fc.constant(0), fc.nat(3), fc.nat(40)),
  insert: fc.oneof(fc.constant(''), fc.constantFrom(...PIECES)),
  times: fc.constantFrom(1, 1, 1, 1, 2, 200),
});

/** An error of the language itself would show as a reason, since parsing never throws. */
const CRASH = /Cannot read|is not a function|is not iterable|call stack|Invalid (?:array|string)/;

export function checkMutatedRules(numRuns) {
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const text = edits.reduce(
      (before, { at, remove, insert, times }) =>
        before.slice(0, at) + insert.repeat(times) + before.slice(at + remove),
      RULE,
    );
    const { rules, refused } = parseRules(text, 'mutated.yml');
    expect(rules.length + refused.length).toBeGreaterThan(0);
    for (const { reason } of refused) expect(reason).not.toMatch(CRASH);
    expect(JSON.parse(JSON.stringify(rules))).toEqual(rules);

    const matches = new Matcher(rules).match(EVENT);
    expect(matches).toEqual(new PlainMatcher(rules).match(EVENT));
    for (const rule of matches) {
      expect(Object.keys(EVENT.fields)).toEqual(expect.arrayContaining(matchedFields(rule, EVENT)));
    }
    expect(blindSpots(matches, [{ product: 'windows', channel: SYSMON, eventId: '1' }])).toEqual(
      [],
    );
  });
  fc.assert(property, { seed: 3754, numRuns });
}
