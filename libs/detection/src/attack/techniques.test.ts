import { describe, expect, it } from 'vitest';
import names from './technique-names.json';
import { techniquesOf } from './techniques';

describe('the techniques of a rule', () => {
  it('names each, with the tactics of the rule', () => {
    const tactics = ['Execution', 'Command and Control'];
    expect(
      techniquesOf([
        'attack.execution',
        'attack.t1059.001',
        'attack.command-and-control',
        'attack.t1105',
      ]),
    ).toEqual([
      { id: 'T1059.001', name: 'Command and Scripting Interpreter: PowerShell', tactics },
      { id: 'T1105', name: 'Ingress Tool Transfer', tactics },
    ]);
  });

  it('reads older and newer spellings, and counts each once', () => {
    const tags = ['attack.defense_evasion', 'attack.defense-evasion', 'attack.stealth'];
    expect(techniquesOf([...tags, 'attack.T1685', 'attack.t1685'])).toEqual([
      { id: 'T1685', name: 'Disable or Modify Tools', tactics: ['Defense Evasion', 'Stealth'] },
    ]);
  });

  it('gives no name that it does not know', () => {
    expect(techniquesOf(['attack.t9999', 'attack.t1059.999'])).toStrictEqual([
      { id: 'T9999', tactics: [] },
      { id: 'T1059.999', tactics: [] },
    ]);
  });

  it('leaves out groups, software, data sources and other namespaces', () => {
    const tags = ['attack.g0016', 'attack.s0002', 'attack.ds0005', 'attack.ta0002', 'car.t1059'];
    expect(techniquesOf([...tags, 'attack.constructor', 'attack.impact'])).toEqual([]);
  });

  it('knows the parent of every sub-technique that it names', () => {
    expect(Object.keys(names).filter((id) => !(id.slice(0, 5) in names))).toEqual([]);
  });
});
