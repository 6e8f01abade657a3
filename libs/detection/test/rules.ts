import { expect } from 'vitest';
import { Matcher, PlainMatcher } from '../src/matcher';
import { parseRules } from '../src/sigma/parse';

export const SYSMON = 'Microsoft-Windows-Sysmon/Operational';

/** A rule file; `detection` and `logSource` are YAML in flow style. */
export const ruleText = (detection, logSource = 'product: windows') =>
  `title: Example\nlogsource: {${logSource}}\ndetection: {${detection}}\n`;

export function ruleOf(detection, logSource?) {
  const { rules, refused } = parseRules(ruleText(detection, logSource), 'example.yml');
  expect(refused).toEqual([]);
  return rules[0];
}

export const reasonFor = (text) => parseRules(text, 'example.yml').refused[0]?.reason;

export const only = (item) => `s: {${item}}, condition: s`;

export const eventOf = (fields) => ({ product: 'windows' as const, fields });

/** Asks both matchers, which must agree. */
export function fires(rule, fields) {
  const matches = new Matcher([rule]).match(eventOf(fields));
  expect(new PlainMatcher([rule]).match(eventOf(fields))).toEqual(matches);
  return matches.length > 0;
}
