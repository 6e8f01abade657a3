import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Matcher } from '@parapet/detection/matcher';
import { techniquesOf } from '@parapet/detection/attack/techniques';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadRules } from '../../src/rules/load';

const read = (path) => readFileSync(join(import.meta.dirname, path), 'utf8');
const ruleFiles = (folder) =>
  readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.yml'),
  );

const cacheDir = mkdtempSync(join(tmpdir(), 'parapet-rules-'));
const { rules, refused } = await loadRules({ paths: [], starter: true, cacheDir });
rmSync(cacheDir, { recursive: true });
const matcher = new Matcher(rules);

const cases = Object.fromEntries(
  ruleFiles('.').flatMap((file) =>
    Object.entries(parse(read(file))).map(([name, events]) => [
      `${file.replace('.yml', '')}/${name}.yml`,
      events,
    ]),
  ),
);

const operational = (name, EventID?) => ({
  Channel: `Microsoft-Windows-${name}/Operational`,
  Provider_Name: `Microsoft-Windows-${name}`,
  ...(EventID && { EventID }),
});

/** What every event of a log source holds, so that the cases list only what matters. */
const envelopes = {
  process_creation: { ...operational('Sysmon', 1), ParentImage: 'C:\\Windows\\explorer.exe' },
  network_connection: operational('Sysmon', 3),
  process_access: operational('Sysmon', 10),
  file_event: operational('Sysmon', 11),
  registry_set: { ...operational('Sysmon', 13), EventType: 'SetValue' },
  wmi_event: operational('Sysmon'),
  ps_script: operational('PowerShell', 4104),
  windefend: operational('Windows Defender'),
  taskscheduler: operational('TaskScheduler'),
  security: { Channel: 'Security', Provider_Name: 'Microsoft-Windows-Security-Auditing' },
  system: { Channel: 'System', Provider_Name: 'Service Control Manager' },
};

/** The same for the logs of other systems, each with the product that reads it. */
const others = {
  dns: { product: 'zeek', _path: 'dns' },
  proxy: { product: 'zeek', _path: 'http' },
  webserver: { product: 'zeek', _path: 'http' },
  smb_files: { product: 'zeek', _path: 'smb_files' },
  cloudtrail: { product: 'cloudtrail' },
  process_creation: { product: 'auditd', type: 'EXECVE' },
  auth: { product: 'syslog' },
  syslog: { product: 'syslog', program: 'parapet' },
  sshd: { product: 'syslog', program: 'sshd' },
  sudo: { product: 'syslog', program: 'sudo' },
};

/** A launch is also tried as Security 4688, unless it depends on what only Sysmon records. */
function formsOf({ product, category, service }, given) {
  const source = category ?? service;
  const isWindows = product ? product === 'windows' : source in envelopes;
  if (!isWindows) return [{ ...others[source], ...given }];
  const event = { ...envelopes[source], ...given };
  if (source !== 'process_creation' || given.OriginalFileName) return [event];
  const { Image, ParentImage, CommandLine = Image } = event;
  const audited = { NewProcessName: Image, ParentProcessName: ParentImage, CommandLine };
  return [event, { ...envelopes.security, EventID: 4688, ...audited }];
}

function firedBy({ product = 'windows', ...event }) {
  const fields = Object.fromEntries(Object.entries(event).map(([key, value]) => [key, `${value}`]));
  return matcher.match({ product, fields }).map((rule) => rule.id);
}

describe('the starter rules', () => {
  const files = ruleFiles('../../rules');
  // These take a series of events, so the tests of `detect` try them.
  const isCorrelation = (file) => /^correlation:/m.test(read(`../../rules/${file}`));

  it('all load, and no case is left without its rule', () => {
    expect(refused).toEqual([]);
    expect(rules).toHaveLength(files.length);
    expect(Object.keys(cases).sort()).toEqual(files.filter((file) => !isCorrelation(file)).sort());
  });

  const ruleIn = (file) => parse(read(`../../rules/${file}`));

  it.each(Object.keys(cases))('%s fires on its attack, and not on a near miss', (file) => {
    const { id, logsource } = ruleIn(file);
    const { match = [], miss = [] } = cases[file];
    expect(match).not.toEqual([]);
    expect(miss).not.toEqual([]);
    for (const event of match.flatMap((given) => formsOf(logsource, given))) {
      expect(firedBy(event), JSON.stringify(event)).toContain(id);
    }
    for (const event of miss.flatMap((given) => formsOf(logsource, given))) {
      expect(firedBy(event), JSON.stringify(event)).not.toContain(id);
    }
  });

  it.each(files)('%s explains itself, and is in the manual', (file) => {
    const rule = ruleIn(file);
    const { tags = [] } = rule;
    const techniques = techniquesOf(tags);
    // A simulation is no attack, and must not count as one on the ATT&CK matrix.
    const isAttack = !file.startsWith('simulation/');
    expect(techniques.length > 0).toBe(isAttack);
    expect(techniques.filter(({ name }) => !name)).toEqual([]);
    expect(tags.includes(`attack.${file.split('/')[0]}`)).toBe(isAttack);
    expect(rule.description).toMatch(/\.$/);
    expect(rule.falsepositives).toContainEqual(expect.any(String));
    expect(read('../../../../docs/starter-rules.md')).toContain(`| ${rule.title} `);
  });
});
