import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { jsonLines, writeEvtx } from './log-files';
import { openWorkspace, STORE } from './open-workspace';
import { parapet, temporaryFolder } from './parapet';

export const START = Date.parse('2019-03-04T08:00:00Z');
export const MINUTE = 60_000;

/** A Sysmon launch, some minutes into the day. The rule `probe` matches it unless told otherwise. */
export const launch = (minutes, { computer = 'pc7.corp.example', recordId = 0, ...data } = {}) => ({
  time: new Date(START + minutes * MINUTE).toISOString(),
  recordId: recordId || Math.round(minutes * 60) + 1,
  eventId: 1,
  provider: 'Microsoft-Windows-Sysmon',
  channel: 'Microsoft-Windows-Sysmon/Operational',
  computer,
  data: {
    ProcessId: '4100',
    Image: 'C:\\Tools\\probe.exe',
    CommandLine: 'probe.exe --all',
    User: 'CORP\\ana',
    ...data,
  },
});

export const ruleText = ({ name = 'probe', level = 'high', image = name } = {}) => `
title: Ran ${name}
id: rule-${name}
author: Parapet tests
level: ${level}
tags: [attack.execution, attack.t1059.001, attack.t9999]
falsepositives: [An inventory]
logsource: { product: windows, category: process_creation }
detection:
  selection: { Image|endswith: '\\${image}.exe' }
  condition: selection
`;

/** A folder with a rule, in which a test writes logs and keeps a workspace. */
export function desk() {
  const folder = temporaryFolder();
  const workspace = join(folder, 'workspace');
  function write(name, content) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }
  const rules = dirname(write('rules/probe.yml', ruleText()));
  const ruleFlags = ['--rules', rules, '--no-starter-rules'];
  return {
    folder,
    workspace,
    rules,
    ruleFlags,
    write,
    log: (name, records) =>
      write(name, name.endsWith('.evtx') ? writeEvtx(records) : jsonLines(records)),
    import(...args) {
      const { status, stdout, stderr } = parapet(
        'import',
        ...args,
        '--workspace',
        workspace,
        '--json',
        ...(STORE ? ['--store', STORE] : []),
      );
      return { status, stderr, ...(stdout && JSON.parse(stdout)) };
    },
    async open(...args) {
      const server = await openWorkspace(workspace, args);
      onTestFinished(() => server.stop());
      return server;
    },
  };
}
