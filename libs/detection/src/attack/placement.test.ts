import { expect, test } from 'vitest';
import { tacticsOfTechnique } from './placement';
import tacticTechniques from './tactic-techniques.json';
import names from './technique-names.json';
import { TACTICS } from './techniques';

test.each([
  ['T1566.001', ['Initial Access']],
  ['T1027', ['Stealth']],
  ['T1078', ['Initial Access', 'Persistence', 'Privilege Escalation', 'Stealth']],
  ['T1569', ['Execution']],
  ['T1685', ['Defense Impairment']],
  ['T9999', []],
])('%s stands under %j', (id, tactics) => {
  expect(tacticsOfTechnique(id)).toEqual(tactics);
});

test('every named technique stands under a column of the matrix', () => {
  expect(Object.keys(tacticTechniques)).toEqual(TACTICS);
  expect(Object.keys(names).filter((id) => tacticsOfTechnique(id).length === 0)).toEqual([]);
});
