import { toEvtxDump } from '@parapet/logs/write/text';

export const PROBE_TITLE = 'Benchmark probe';

export const PROBE_RULE = `
title: ${PROBE_TITLE}
id: 0b6f4a52-5d0e-4c57-9a43-7e1c2f6d8b90
level: critical
logsource: { product: windows, category: process_creation }
detection:
  selection: { Image|endswith: '\\benchmark-probe.exe' }
  condition: selection
`;

let made = 0;

/** An event that raises an alert of its own, on a host of its own. */
export function newProbe() {
  const host = `probe${(made += 1)}.corp.example`;
  const line = toEvtxDump({
    time: new Date().toISOString(),
    recordId: 1,
    eventId: 1,
    provider: 'Microsoft-Windows-Sysmon',
    channel: 'Microsoft-Windows-Sysmon/Operational',
    computer: host,
    data: { Image: 'C:\\Tools\\benchmark-probe.exe' },
  });
  return { host, line };
}
