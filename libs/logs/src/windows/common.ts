import type { CommonFields } from '../common-fields';
import type { Fields } from '../event';
import { Mapper, type Mapping } from '../mapping/mapper';
import { bits } from './mappings/bits';
import { defender } from './mappings/defender';
import { classicPowershell, powershell } from './mappings/powershell';
import { security } from './mappings/security';
import { sysmon } from './mappings/sysmon';
import { eventLog, kernel, serviceControl, shutdown } from './mappings/system';
import { taskScheduler } from './mappings/task-scheduler';
import { domain } from '../mapping/normalise';

/** An event id means something only with its provider. */
const BY_PROVIDER = new Map<string, Mapping>([
  ['microsoft-windows-sysmon', sysmon],
  ['microsoft-windows-security-auditing', security],
  ['microsoft-windows-eventlog', eventLog],
  ['eventlog', eventLog],
  ['service control manager', serviceControl],
  ['microsoft-windows-kernel-general', kernel],
  ['user32', shutdown],
  ['microsoft-windows-powershell', powershell],
  ['powershellcore', powershell],
  ['powershell', classicPowershell],
  ['microsoft-windows-windows defender', defender],
  ['microsoft-windows-taskscheduler', taskScheduler],
  ['microsoft-windows-bits-client', bits],
]);

/** For exports that drop the provider. */
function providerOf(channel = ''): string {
  if (/^security$/i.test(channel)) return 'microsoft-windows-security-auditing';
  return /^windows powershell$/i.test(channel) ? 'powershell' : channel.replace(/\/\w+$/, '');
}

export function windowsCommon(fields: Fields): CommonFields {
  const map = new Mapper(fields);
  map.copy('host.name', 'Computer', domain);
  map.copy('event.code', 'EventID');
  map.copy('event.provider', 'Provider_Name');
  map.copy('winlog.channel', 'Channel');
  const provider = map.common['event.provider'] ?? providerOf(map.common['winlog.channel']);
  BY_PROVIDER.get(provider.toLowerCase())?.(map, Number(map.common['event.code']));
  return map.common;
}
