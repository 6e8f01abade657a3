/** A program file, with the version details that Sysmon reads from it. */
export interface Program {
  image: string;
  description: string;
  originalName: string;
  product: string;
  company: string;
  version: string;
}

export const fileName = (path: string) => path.slice(path.lastIndexOf('\\') + 1);

const maker =
  (folder: string, product: string, version: string, company = 'Microsoft Corporation') =>
  (file: string, description: string, originalName = fileName(file)): Program => ({
    image: `${folder}\\${file}`,
    description,
    originalName,
    product,
    company,
    version,
  });

/** A program with no version details. */
export const anonymousProgram = (image: string): Program => ({
  image,
  description: '-',
  originalName: '-',
  product: '-',
  company: '-',
  version: '-',
});

const windowsVersion = ['Microsoft® Windows® Operating System', '10.0.26100.1'] as const;
const windows = maker('C:\\Windows', ...windowsVersion);
const system = maker('C:\\Windows\\System32', ...windowsVersion);
const office = maker(
  'C:\\Program Files\\Microsoft Office\\root\\Office16',
  'Microsoft Office',
  '16.0.19328.20178',
);
const edge = maker('C:\\Program Files (x86)\\Microsoft', 'Microsoft Edge', '142.0.3595.80');
const sevenZip = maker('C:\\Program Files\\7-Zip', '7-Zip', '25.01', 'Igor Pavlov');
const psTools = maker('C:\\Tools', 'Sysinternals PsExec', '2.43', 'Sysinternals');
const backup = maker(
  'C:\\Program Files\\Example Backup',
  'Example Backup',
  '8.2.1',
  'Example Software',
);

export const programs = {
  backupAgent: backup('agent.exe', 'Backup Agent'),
  cmd: system('cmd.exe', 'Windows Command Processor', 'Cmd.Exe'),
  curl: system('curl.exe', 'The curl executable'),
  defrag: system('Defrag.exe', 'Disk Defragmenter Module', 'Defrag.EXE'),
  edge: edge('Edge\\Application\\msedge.exe', 'Microsoft Edge'),
  edgeUpdate: edge(
    'EdgeUpdate\\MicrosoftEdgeUpdate.exe',
    'Microsoft Edge Update',
    'msedgeupdate.dll',
  ),
  excel: office('EXCEL.EXE', 'Microsoft Excel', 'Excel.exe'),
  explorer: windows('explorer.exe', 'Windows Explorer', 'EXPLORER.EXE'),
  fodhelper: system('fodhelper.exe', 'Features On Demand Helper', 'FodHelper.EXE'),
  gpupdate: system('gpupdate.exe', 'Microsoft® Group Policy Update Utility', 'GPUpdate.exe'),
  ipconfig: system('ipconfig.exe', 'IP Configuration Utility'),
  lsass: system('lsass.exe', 'Local Security Authority Process'),
  net: system('net.exe', 'Net Command'),
  nltest: system('nltest.exe', 'Microsoft® Logon Server Test Utility', 'nltestrk.exe'),
  outlook: office('OUTLOOK.EXE', 'Microsoft Outlook', 'Outlook.exe'),
  ping: system('PING.EXE', 'TCP/IP Ping Command', 'ping.exe'),
  powershell: system(
    'WindowsPowerShell\\v1.0\\powershell.exe',
    'Windows PowerShell',
    'PowerShell.EXE',
  ),
  psExec: psTools('PsExec.exe', 'Execute processes remotely', 'psexec.c'),
  psExecService: anonymousProgram('C:\\Windows\\PSEXESVC.exe'),
  rundll32: system('rundll32.exe', 'Windows host process (Rundll32)', 'RUNDLL32.EXE'),
  services: system('services.exe', 'Services and Controller app'),
  sevenZip: sevenZip('7z.exe', '7-Zip Console'),
  svchost: system('svchost.exe', 'Host Process for Windows Services'),
  taskhost: system('taskhostw.exe', 'Host Process for Windows Tasks'),
  userinit: system('userinit.exe', 'Userinit Logon Application', 'USERINIT.EXE'),
  usoClient: system('UsoClient.exe', 'UsoClient', 'UsoClient'),
  whoami: system('whoami.exe', 'whoami - displays logged on user information'),
  winlogon: system('winlogon.exe', 'Windows Logon Application', 'WINLOGON.EXE'),
  word: office('WINWORD.EXE', 'Microsoft Word', 'WinWord.exe'),
};
