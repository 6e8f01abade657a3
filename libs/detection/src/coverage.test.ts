import { expect, test } from 'vitest';
import { only, ruleOf, SYSMON } from '../test/rules';
import { blindSpots } from './coverage';

const LAUNCH = 'product: windows, category: process_creation';
const SECURITY = 'product: windows, service: security';

const RULES = [
  ruleOf('s: [{Image: a}, {OriginalFileName: a}], condition: s', LAUNCH),
  ruleOf(only('OriginalFileName: a'), LAUNCH),
  ruleOf('s: {Image: a}, f: {OriginalFileName: a}, condition: s and not f', LAUNCH),
  ruleOf(only('EventID: 4688'), SECURITY),
  ruleOf('s: {EventID: [4625, 4624]}, f: {EventID: 1}, condition: s and not f', SECURITY),
  ruleOf(only('A: a'), 'product: windows, category: file_event'),
  ruleOf(only('A: a'), 'product: windows, category: ps_script'),
  ruleOf(only('A: a'), 'product: linux, service: auditd'),
];
const AUDIT = { product: 'windows', channel: 'Security', eventId: '4688' };

test('rules that cannot fire are counted by the log or the field that they lack', () => {
  expect(blindSpots(RULES, [AUDIT])).toEqual([
    { needs: 'the field OriginalFileName, which Security 4688 lacks', rules: 2 },
    { needs: 'auditd', rules: 1 },
    { needs: 'Microsoft-Windows-PowerShell/Operational 4104', rules: 1 },
    { needs: 'Security 4624, 4625', rules: 1 },
    { needs: 'Sysmon 11', rules: 1 },
  ]);
});

test('one log that can make a rule fire is enough', () => {
  expect(
    blindSpots(RULES.slice(0, 4), [AUDIT, { product: 'windows', channel: SYSMON, eventId: '1' }]),
  ).toEqual([]);
});

test('with no logs, every rule is counted once', () => {
  const spots = blindSpots(RULES, []);
  expect(spots.reduce((sum, spot) => sum + spot.rules, 0)).toBe(RULES.length);
  expect(spots[0]).toEqual({ needs: 'Sysmon 1 or Security 4688', rules: 3 });
});
