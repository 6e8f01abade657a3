import type { LogRecord } from './record';
import type { Actor } from './sysmon';

/** A script as PowerShell logs it, one record for each part. */
export const scriptBlocks = ({ facts }: Actor, id: string, parts: string[]) =>
  parts.map((text, at): LogRecord => ({
    host: facts.host,
    log: 'PowerShell',
    code: 4104,
    fields: {
      MessageNumber: String(at + 1),
      MessageTotal: String(parts.length),
      ScriptBlockText: text,
      ScriptBlockId: id,
    },
    common: { 'process.pid': String(facts.pid) },
    telling: [],
  }));
