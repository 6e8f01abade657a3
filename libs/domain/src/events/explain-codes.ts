import type { Schemas } from '@parapet/api-contract';
import {
  KERBEROS_RESULTS,
  LOGON_TYPES,
  NT_STATUSES,
  SECURITY_MESSAGES,
  TICKET_ENCRYPTIONS,
} from './windows-codes';

type Field = Schemas['EventField'];
type Values<Table> = Table extends object ? Table[keyof Table] : never;

/** The key of a code's explanation. */
export type Meaning = Values<
  | typeof LOGON_TYPES
  | typeof NT_STATUSES
  | typeof KERBEROS_RESULTS
  | typeof TICKET_ENCRYPTIONS
  | typeof SECURITY_MESSAGES
>;
type Table = Partial<Record<number, Meaning>>;

const AUDITING = 'microsoft-windows-security-auditing';
const KERBEROS_EVENTS = ['4768', '4769', '4770', '4771', '4772', '4773'];
const NTLM_VALIDATION = '4776';

function tableFor(name: string, eventCode = ''): Table {
  if (name === 'LogonType') return LOGON_TYPES;
  if (name === 'TicketEncryptionType') return TICKET_ENCRYPTIONS;
  if (!['Status', 'SubStatus', 'FailureCode'].includes(name)) return {};
  if (KERBEROS_EVENTS.includes(eventCode)) return KERBEROS_RESULTS;
  // Elsewhere, as in a failed logon's SubStatus, zero only means that nothing more is said.
  return eventCode === NTLM_VALIDATION ? { ...NT_STATUSES, 0: 'status.success' } : NT_STATUSES;
}

/**
 * What the codes in one of an event's own fields mean, given its common fields. Only the Security
 * log is explained: other providers give the same numbers other meanings.
 */
export function explainCodes(
  { name, value }: Field,
  common: readonly Field[],
): { code: string; meaning: Meaning }[] {
  const read = (wanted: string) => common.find((field) => field.name === wanted)?.value;
  if (read('event.provider')?.toLowerCase() !== AUDITING) return [];
  const explain = (code: string, meaning?: Meaning) => (meaning ? [{ code, meaning }] : []);

  const words = value.trim().split(/\s+/);
  if (words.every((word) => /^%%\d+$/.test(word))) {
    const messages: Table = SECURITY_MESSAGES;
    return [...new Set(words)].flatMap((code) => explain(code, messages[Number(code.slice(2))]));
  }
  const code = value.trim();
  if (!/^(0x[\da-f]+|\d+)$/i.test(code)) return [];
  return explain(code, tableFor(name, read('event.code'))[Number(code)]);
}
