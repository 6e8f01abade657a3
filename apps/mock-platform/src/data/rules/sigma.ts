const LAUNCH = { product: 'windows', category: 'process_creation' };
const SECURITY = { product: 'windows', service: 'security' };

export interface Sigma {
  level: string;
  tags: string[];
  logsource: Record<string, string>;
  detection: Record<string, unknown>;
  /** Then the detection is a rule of its own, with this title, and the correlation reads it. */
  counted?: { title: string; correlation: object };
}

const launch = (level: string, tags: string[], program: string, ...words: string[]): Sigma => ({
  level,
  tags,
  logsource: LAUNCH,
  detection: {
    selection: { 'Image|endswith': `\\${program}`, 'CommandLine|contains|all': words },
    condition: 'selection',
  },
});

const failure = (tags: string[], selection: object, counted: Sigma['counted']): Sigma => ({
  counted,
  level: 'medium',
  tags: ['credential-access', ...tags],
  logsource: SECURITY,
  detection: { selection, condition: 'selection' },
});

/** What the rules behind the sample alerts say. A test holds them to those alerts' events. */
export const ALERTING: Record<string, Sigma> = {
  'Credential dumping after phishing macro': {
    level: 'critical',
    tags: ['execution', 'credential-access', 't1059.001', 't1003.001'],
    logsource: { product: 'windows', service: 'sysmon' },
    detection: {
      selection_macro: {
        EventID: 1,
        'ParentImage|endswith': ['\\WINWORD.EXE', '\\EXCEL.EXE'],
        'Image|endswith': '\\powershell.exe',
      },
      selection_tool: { EventID: 1, 'CommandLine|contains': 'sekurlsa::' },
      selection_access: {
        EventID: 10,
        'TargetImage|endswith': '\\lsass.exe',
        GrantedAccess: ['0x1010', '0x1410'],
      },
      filter_defender: { 'SourceImage|endswith': '\\MsMpEng.exe' },
      condition: '1 of selection_* and not filter_defender',
    },
  },
  'Lateral movement over SMB': {
    level: 'high',
    tags: ['lateral-movement', 't1021.002', 't1569.002'],
    logsource: { product: 'windows' },
    detection: {
      selection_share: { EventID: 5140, 'ShareName|endswith': '\\ADMIN$' },
      selection_service: { EventID: 1, 'Image|endswith': '\\PSEXESVC.exe' },
      condition: '1 of selection_*',
    },
  },
  'Beaconing to a newly registered domain': {
    level: 'medium',
    tags: ['command-and-control', 't1105', 't1071.001'],
    logsource: { product: 'windows', category: 'dns_query' },
    detection: { selection: { 'QueryName|endswith': 'cdn-sync.example' }, condition: 'selection' },
  },
  'System service discovery': launch('low', ['discovery', 't1007'], 'sc.exe', 'query', 'state='),
  'Domain account discovery': launch(
    'low',
    ['discovery', 't1087.002'],
    'net.exe',
    ' user ',
    '/domain',
  ),
  'Unsigned driver loaded': launch(
    'low',
    ['persistence', 't1543.003'],
    'sc.exe',
    'create',
    'kernel',
  ),
  'Password-protected archive created': launch(
    'low',
    ['collection', 't1560.001'],
    '7z.exe',
    ' a ',
    ' -p',
  ),
  'Scheduled task in a user folder': launch(
    'medium',
    ['persistence', 't1053.005'],
    'schtasks.exe',
    '/Create',
    'APPDATA',
  ),
  'Download through certutil': launch(
    'medium',
    ['command-and-control', 't1105'],
    'certutil.exe',
    '-urlcache',
    'http',
  ),
  'Real-time protection turned off': launch(
    'high',
    ['defense-impairment', 't1562.001'],
    'powershell.exe',
    'Set-MpPreference',
    'DisableRealtimeMonitoring',
  ),
  'RDP brute force': failure(
    ['t1110.001'],
    { EventID: 4625, LogonType: 10 },
    {
      title: 'Failed Remote Desktop sign-in',
      correlation: {
        type: 'event_count',
        'group-by': ['host.name', 'source.ip'],
        timespan: '10m',
        condition: { gte: 20 },
      },
    },
  ),
  'Kerberos password spraying': failure(
    ['t1110.003'],
    { EventID: 4771, Status: '0x18' },
    {
      title: 'Wrong Kerberos password',
      correlation: {
        type: 'value_count',
        'group-by': ['source.ip'],
        timespan: '1h',
        condition: { field: 'user.name', gte: 10 },
      },
    },
  ),
};

const other = (
  level: string,
  tags: string[],
  logsource: Sigma['logsource'],
  selection: object,
): Sigma => ({
  ...{ level, tags, logsource },
  detection: { selection, condition: 'selection' },
});

/** Rules that raise nothing here: some could, and the others lack their log. */
export const SILENT: Record<string, Sigma> = {
  'Shadow copies deleted': launch('high', ['impact', 't1490'], 'vssadmin.exe', 'delete', 'shadows'),
  'Event log cleared from a command line': launch(
    'high',
    ['defense-impairment', 't1070.001'],
    'wevtutil.exe',
    ' cl ',
  ),
  'Script run through mshta': launch('medium', ['stealth', 't1218.005'], 'mshta.exe', 'script:'),
  'Process started through WMI': launch(
    'medium',
    ['execution', 't1047'],
    'wmic.exe',
    'process',
    'create',
  ),
  'Local account added': other('medium', ['persistence', 't1136.001'], SECURITY, { EventID: 4720 }),
  'Service ticket with weak encryption': other(
    'medium',
    ['credential-access', 't1558.003'],
    SECURITY,
    { EventID: 4769, TicketEncryptionType: '0x17' },
  ),
  'Thread started in lsass': other(
    'high',
    ['privilege-escalation', 't1055'],
    { product: 'windows', category: 'create_remote_thread' },
    { 'TargetImage|endswith': '\\lsass.exe' },
  ),
  'Thread started by a script host': other(
    'medium',
    ['privilege-escalation', 't1055'],
    { product: 'windows', category: 'create_remote_thread' },
    { 'SourceImage|endswith': ['\\wscript.exe', '\\cscript.exe'] },
  ),
  'Command run by a WMI subscription': other(
    'high',
    ['persistence', 't1546.003'],
    { product: 'windows', category: 'wmi_event' },
    { 'Destination|contains': 'powershell' },
  ),
  'Upload to a paste site': other(
    'low',
    ['exfiltration', 't1567'],
    { category: 'proxy' },
    { 'cs-method': 'POST', 'cs-host|endswith': 'paste.example' },
  ),
};
