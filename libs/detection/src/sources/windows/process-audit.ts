import type { Fields } from '../../event';
import { parseNumber } from '../../values/number';
import { converted, fieldMap, own, textOf, type Field } from '../field';
import type { Source } from '../source';
import { joinedLines, UNSPACED_FIELDS, worded } from './common-fields';
import { asSysmonSpells } from './sysmon-names';
import { isSystemField } from './system-fields';

const OWN_NAME =
  /^(?:(?:Subject|Target)(?:UserSid|UserName|DomainName|LogonId)|NewProcess(?:Id|Name)|TokenElevationType|MandatoryLabel|EventLog|ComputerName)$/;

const INTEGRITY_LEVELS = new Map([
  ['S-1-16-0', 'Untrusted'],
  ['S-1-16-4096', 'Low'],
  ['S-1-16-8192', 'Medium'],
  ['S-1-16-8448', 'Medium Plus'],
  ['S-1-16-12288', 'High'],
  ['S-1-16-16384', 'System'],
  ['S-1-16-20480', 'Protected'],
]);

/** Security names the machine's account for these, where Sysmon names the service account. */
const SERVICE_ACCOUNTS = new Map([
  ['S-1-5-18', 'NT AUTHORITY\\SYSTEM'],
  ['S-1-5-19', 'NT AUTHORITY\\LOCAL SERVICE'],
  ['S-1-5-20', 'NT AUTHORITY\\NETWORK SERVICE'],
]);

/** Old versions leave these out, and the command line is empty unless its auditing is on. */
const ifLogged = (name: string): Field => ({
  ...converted(own(name), (value) => (value === '' ? undefined : value)),
  supply: 'sometimes',
});

const decimal = (name: string): Field =>
  converted(ifLogged(name), (value) => parseNumber(joinedLines(value))?.toString());

/** The target is filled in only when the new process runs as someone other than its creator. */
function account(fields: Fields): 'Target' | 'Subject' {
  const target = textOf(fields, 'TargetUserName');
  return target && target !== '-' ? 'Target' : 'Subject';
}

const user: Field = {
  read(fields) {
    const role = account(fields);
    const name = textOf(fields, `${role}UserName`);
    const domain = textOf(fields, `${role}DomainName`);
    const written = name && domain ? `${domain}\\${name}` : name;
    const service = SERVICE_ACCOUNTS.get(textOf(fields, `${role}UserSid`) ?? '');
    return service && written ? [service, written] : (service ?? written);
  },
  origins: (fields) =>
    ['DomainName', 'UserName'].flatMap((part) => own(account(fields) + part).origins(fields)),
  supply: 'sometimes',
};

const logonId: Field = {
  read: (fields) => textOf(fields, `${account(fields)}LogonId`),
  origins: (fields) => own(`${account(fields)}LogonId`).origins(fields),
  supply: 'sometimes',
};

const SYSMON_NAMES = new Map<string, Field>([
  ['Image', own('NewProcessName')],
  ['CommandLine', ifLogged('CommandLine')],
  ['ProcessId', decimal('NewProcessId')],
  ['ParentImage', ifLogged('ParentProcessName')],
  ['ParentProcessName', ifLogged('ParentProcessName')],
  ['ParentProcessId', decimal('ProcessId')],
  ['IntegrityLevel', worded(ifLogged('MandatoryLabel'), (sid) => INTEGRITY_LEVELS.get(sid))],
  ['User', user],
  ['LogonId', logonId],
]);

function field(written: string): Field {
  const name = asSysmonSpells(written);
  const mapped = SYSMON_NAMES.get(name);
  if (mapped) return mapped;
  if (isSystemField(name) || OWN_NAME.test(name)) return UNSPACED_FIELDS(name);
  return { ...own(name), supply: 'never' };
}

/** Security 4688, standing in for Sysmon 1. */
export const PROCESS_AUDIT_SOURCE: Source = {
  logSource: { product: 'windows', service: 'security', category: 'process_creation' },
  label: 'Security 4688',
  channels: ['Security'],
  eventIds: ['4688'],
  fields: fieldMap(field),
};
