import type { Machine, Process } from '../company/machine';
import { guidOf } from '../random';
import { sources } from './sources';
import { userOf } from './sysmon';

function logDefender(machine: Machine, eventId: number, data: Record<string, string> = {}) {
  machine.log(sources.defender, eventId, {
    'Product Name': 'Microsoft Defender Antivirus',
    'Product Version': '4.18.26090.5',
    ...data,
  });
}

export function scan(machine: Machine) {
  const details = {
    'Scan ID': guidOf(`scan ${machine.clock.now}`),
    'Scan Type Index': '1',
    'Scan Type': 'Antimalware',
    'Scan Parameters Index': '1',
    'Scan Parameters': 'Quick Scan',
    Domain: 'NT AUTHORITY',
    User: 'SYSTEM',
    SID: 'S-1-5-18',
  };
  const seconds = machine.random.int(25, 59);
  logDefender(machine, 1000, { ...details, 'Scan Resources': '' });
  machine.clock.now += seconds * 1000;
  logDefender(machine, 1001, {
    ...details,
    'Scan Time Hours': '0',
    'Scan Time Minutes': '00',
    'Scan Time Seconds': String(seconds),
  });
}

export const turnOffProtection = (machine: Machine) => logDefender(machine, 5001);

export function quarantine(process: Process, threat: string) {
  const { machine, program } = process;
  const finding = {
    'Detection ID': guidOf(threat),
    'Detection Time': new Date(machine.clock.now).toISOString(),
    'Threat ID': '2147900417',
    'Threat Name': threat,
    'Severity ID': '5',
    'Severity Name': 'Severe',
    'Category ID': '6',
    'Category Name': 'Backdoor',
    'Source ID': '3',
    'Source Name': 'Real-Time Protection',
    'Process Name': program.image,
    'Detection User': userOf(process),
    Path: `file:_${program.image}`,
    'Origin ID': '1',
    'Origin Name': 'Local machine',
    'Execution ID': '3',
    'Execution Name': 'Executing',
    'Type ID': '0',
    'Type Name': 'Concrete',
    'Error Code': '0x00000000',
    'Error Description': 'The operation completed successfully. ',
    'Security intelligence Version': 'AV: 1.461.212.0, AS: 1.461.212.0, NIS: 1.461.212.0',
    'Engine Version': 'AM: 1.1.26090.3, NIS: 1.1.26090.3',
  };
  logDefender(machine, 1116, { ...finding, 'Action ID': '9', 'Action Name': 'Not Applicable' });
  machine.clock.wait(6);
  logDefender(machine, 1117, { ...finding, 'Action ID': '2', 'Action Name': 'Quarantine' });
}
