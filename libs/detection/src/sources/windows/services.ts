import { firstOf, own, type FieldMap } from '../field';
import type { Source } from '../source';
import { COMMON_FIELDS, commonFieldsWith, unnamed, UNSPACED_FIELDS } from './common-fields';

const windows = (...names: string[]) => names.map((name) => `Microsoft-Windows-${name}`);

const SERVICE_BUS = ['', '/Operational', '/Admin'].map(
  (log) => `Microsoft-ServiceBus-Client${log}`,
);

/** The taxonomy's channels, and the names that Windows itself gives them where those differ. */
const CHANNELS: Record<string, string[]> = {
  application: ['Application'],
  'application-experience': windows(
    'Application-Experience/Program-Telemetry',
    'Application-Experience/Program-Compatibility-Assistant',
  ),
  applocker: windows(
    'AppLocker/EXE and DLL',
    'AppLocker/MSI and Script',
    'AppLocker/Packaged app-Deployment',
    'AppLocker/Packaged app-Execution',
  ),
  'appmodel-runtime': windows('AppModel-Runtime/Admin'),
  'appxdeployment-server': windows('AppXDeploymentServer/Operational'),
  'appxpackaging-om': windows('AppxPackaging/Operational'),
  bitlocker: windows('BitLocker/BitLocker Management'),
  'bits-client': windows('Bits-Client/Operational'),
  capi2: windows('CAPI2/Operational'),
  'certificateservicesclient-lifecycle-system': windows(
    'CertificateServicesClient-Lifecycle-System/Operational',
  ),
  'codeintegrity-operational': windows('CodeIntegrity/Operational'),
  dhcp: windows('DHCP-Server/Operational'),
  'diagnosis-scripted': windows('Diagnosis-Scripted/Operational'),
  'dns-client': windows('DNS-Client/Operational', 'DNS Client Events/Operational'),
  'dns-server': ['DNS Server'],
  'dns-server-analytic': windows('DNSServer/Analytical', 'DNS-Server/Analytical'),
  'dns-server-audit': windows('DNSServer/Audit', 'DNS-Server/Audit'),
  'driver-framework': windows('DriverFrameworks-UserMode/Operational'),
  'firewall-as': windows('Windows Firewall With Advanced Security/Firewall'),
  'hyper-v-worker': windows('Hyper-V-Worker-Admin', 'Hyper-V-Worker-Operational', 'Hyper-V-Worker'),
  'iis-configuration': ['Microsoft-IIS-Configuration/Operational'],
  'kernel-event-tracing': windows('Kernel-EventTracing/Admin', 'Kernel-EventTracing'),
  'kernel-shimengine': windows('Kernel-ShimEngine/Operational', 'Kernel-ShimEngine/Diagnostic'),
  ldap: windows('LDAP-Client/Debug'),
  'lsa-server': windows('LSA/Operational'),
  'microsoft-servicebus-client': SERVICE_BUS,
  'msexchange-management': ['MSExchange Management'],
  ntfs: windows('Ntfs/Operational'),
  ntlm: windows('NTLM/Operational'),
  openssh: ['OpenSSH/Operational'],
  'printservice-admin': windows('PrintService/Admin'),
  'printservice-operational': windows('PrintService/Operational'),
  'security-mitigations': windows(
    'Security-Mitigations/KernelMode',
    'Security-Mitigations/UserMode',
  ),
  sense: windows('SENSE/Operational'),
  'servicebus-client': SERVICE_BUS,
  'shell-core': windows('Shell-Core/Operational'),
  'smbclient-connectivity': windows('SmbClient/Connectivity'),
  'smbclient-security': windows('SmbClient/Security'),
  'smbserver-connectivity': windows('SMBServer/Connectivity'),
  system: ['System'],
  taskscheduler: windows('TaskScheduler/Operational'),
  'terminalservices-localsessionmanager': windows(
    'TerminalServices-LocalSessionManager/Operational',
  ),
  vhdmp: windows('VHDMP-Operational', 'VHDMP/Operational'),
  wmi: windows('WMI-Activity/Operational'),
};

const FIELDS: Record<string, FieldMap> = {
  // Before Windows 11, a crash report (Application Error 1000) has these places and no names.
  application: commonFieldsWith({
    AppName: unnamed('AppName', 0),
    AppVersion: unnamed('AppVersion', 1),
    ModuleName: unnamed('ModuleName', 3),
    ModuleVersion: unnamed('ModuleVersion', 4),
    ExceptionCode: unnamed('ExceptionCode', 6),
  }),
  'codeintegrity-operational': commonFieldsWith({
    FileNameBuffer: firstOf(own('FileNameBuffer'), own('File Name')),
    ProcessNameBuffer: firstOf(own('ProcessNameBuffer'), own('Process Name')),
    RequestedPolicy: firstOf(own('RequestedPolicy'), own('Requested Signing Level')),
  }),
  system: commonFieldsWith(
    {
      // When a service starts or stops, its name is the first parameter.
      ServiceName: firstOf(own('ServiceName'), own('param1')),
      // The log that was cleared, in event 104.
      Channel: firstOf(own('EventData_Channel'), own('Channel')),
    },
    UNSPACED_FIELDS,
  ),
};

export const SERVICE_SOURCES: Source[] = Object.entries(CHANNELS).map(([service, channels]) => ({
  logSource: { product: 'windows', service },
  label: channels[0] ?? service,
  channels,
  fields: FIELDS[service] ?? COMMON_FIELDS,
}));
