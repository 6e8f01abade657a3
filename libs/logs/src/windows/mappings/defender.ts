import type { Mapper, Mapping } from '../../mapping/mapper';

const KINDS: Record<number, [category: string, action: string, outcome?: 'success' | 'failure']> = {
  1000: ['host', 'scan-start'],
  1001: ['host', 'scan-end'],
  1006: ['malware', 'detection'],
  1007: ['malware', 'remediation', 'success'],
  1008: ['malware', 'remediation', 'failure'],
  1009: ['malware', 'quarantine-restoring'],
  1013: ['configuration', 'history-deletion'],
  1015: ['malware', 'detection'],
  1116: ['malware', 'detection'],
  1117: ['malware', 'remediation', 'success'],
  1118: ['malware', 'remediation', 'failure'],
  1119: ['malware', 'remediation', 'failure'],
  1121: ['intrusion_detection', 'operation-blocked'],
  1122: ['intrusion_detection', 'operation-audited'],
  5001: ['configuration', 'protection-disabling'],
  5004: ['configuration', 'protection-change'],
  5007: ['configuration', 'protection-change'],
  5010: ['configuration', 'protection-disabling'],
  5012: ['configuration', 'protection-disabling'],
  5013: ['configuration', 'tampering-blocked'],
};

/** Path lists what was found, as in `file:_C:\a.exe; webfile:_C:\a.exe|https://…|pid:4`. */
function resources(map: Mapper, path: string) {
  const file = /(?:^|;) ?(?:container|web)?file:_?([^;|]+)/.exec(path)?.[1];
  map.file((file ?? (/^[a-z]:\\/i.test(path) ? path : undefined))?.split('->', 1)[0]);
  map.set('registry.path', /(?:^|;) ?regkey(?:value)?:_?([^;]+)/.exec(path)?.[1]);
  map.urlIn(path);
}

export const defender: Mapping = (map, eventId) => {
  const kind = KINDS[eventId];
  if (kind) map.kind(...kind);
  map.process('acting', 'Process Name');
  if (map.get('Detection User')) map.user('acting', 'Detection User');
  else map.user('acting', 'User', 'Domain', 'SID');
  resources(map, map.get('Path') ?? map.get('Path Found') ?? '');

  const [key, value] = (map.get('New Value') ?? map.get('Old Value') ?? '').split(' = ');
  if (!key?.startsWith('HK')) return;
  map.set('registry.path', key);
  if (map.get('New Value')) map.set('registry.data.strings', value);
};
