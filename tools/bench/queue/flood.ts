import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parapet } from '../detect/measure';

/** A page of groups is full in both workspaces, so that the browser draws as much for each. */
const RULES = 50;
const LEVELS = [
  'critical',
  'high',
  'high',
  'medium',
  'medium',
  'medium',
  'low',
  'low',
  'low',
  'low',
];
const HOUR = 3_600_000;

export const START = Date.parse('2024-03-04T00:00:00Z');

const rule = (number: number) => `
title: Tool ${number} was started
id: tool-${number}
level: ${LEVELS[number % LEVELS.length]}
tags: [attack.execution, attack.t${1001 + number}]
logsource: { product: windows, category: process_creation }
detection:
  selection: { Image|endswith: '\\tool${number}.exe' }
  condition: selection
`;

/** A rule meets each host again only hours later, so that every event is an alert of its own. */
function launch(index: number, hosts: number) {
  const turn = Math.floor(index / RULES);
  const time = START + Math.floor(turn / hosts) * 3 * HOUR + ((index * 7919) % HOUR);
  const System = {
    Provider: { '#attributes': { Name: 'Microsoft-Windows-Sysmon' } },
    EventID: 1,
    TimeCreated: { '#attributes': { SystemTime: new Date(time).toISOString() } },
    EventRecordID: index + 1,
    Channel: 'Microsoft-Windows-Sysmon/Operational',
    Computer: `pc${(turn + (index % RULES)) % hosts}.corp.example`,
  };
  const EventData = {
    ProcessId: String(1000 + (index % 9000)),
    Image: `C:\\Tools\\tool${index % RULES}.exe`,
    CommandLine: `tool${index % RULES}.exe --job ${index}`,
    User: `CORP\\user${(index * 31) % hosts}`,
  };
  return JSON.stringify({ Event: { System, EventData } });
}

/** Imports a workspace of this many alerts, a tenth of them critical, with a host and a user for each 50. */
export function floodWorkspace(folder: string, alerts: number) {
  const [rules, log, workspace] = ['rules', 'log.json', 'workspace'].map((name) =>
    join(folder, name),
  ) as [string, string, string];
  mkdirSync(rules, { recursive: true });
  for (let number = 0; number < RULES; number++)
    writeFileSync(join(rules, `${number}.yml`), rule(number));
  const hosts = Math.max(RULES, alerts / 50);
  writeFileSync(log, Array.from({ length: alerts }, (_, index) => launch(index, hosts)).join('\n'));
  parapet(['import', log, '--workspace', workspace, '--rules', rules, '--no-starter-rules']);
  return workspace;
}
