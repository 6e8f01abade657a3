const operational = (provider: string) => ({ provider, channel: `${provider}/Operational` });

export const sources = {
  security: { provider: 'Microsoft-Windows-Security-Auditing', channel: 'Security' },
  securityLog: { provider: 'Microsoft-Windows-Eventlog', channel: 'Security' },
  serviceManager: { provider: 'Service Control Manager', channel: 'System' },
  sysmon: operational('Microsoft-Windows-Sysmon'),
  powershell: operational('Microsoft-Windows-PowerShell'),
  defender: operational('Microsoft-Windows-Windows Defender'),
  tasks: operational('Microsoft-Windows-TaskScheduler'),
};
