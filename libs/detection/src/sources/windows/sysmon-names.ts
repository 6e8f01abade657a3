const NAMES = `
  Archived CallTrace Channel CommandLine Company Computer Consumer Contents CreationUtcTime
  CurrentDirectory Description Destination DestinationHostname DestinationIp DestinationIsIpv6
  DestinationPort DestinationPortName Details Device EventID EventNamespace EventType FileVersion
  Filter GrantedAccess Hash Hashes Image ImageLoaded Initiated IntegrityLevel IsExecutable LogonGuid
  LogonId Name NewName NewThreadId Operation OriginalFileName ParentCommandLine ParentImage
  ParentProcessGuid ParentProcessId ParentUser PipeName PreviousCreationUtcTime ProcessGuid ProcessId
  Product Protocol Query QueryName QueryResults QueryStatus RuleName Signature SignatureStatus Signed
  SourceHostname SourceImage SourceIp SourceIsIpv6 SourcePort SourcePortName SourceProcessId
  SourceThreadId SourceUser StartAddress StartFunction StartModule TargetFilename TargetImage
  TargetObject TargetProcessId TargetUser TerminalSessionId Type User UtcTime`;

const BY_LOWER_CASE = new Map(
  NAMES.trim()
    .split(/\s+/)
    .map((name) => [name.toLowerCase(), name]),
);

/** A rule that writes `Commandline` would otherwise load, and never fire. */
export const asSysmonSpells = (name: string) => BY_LOWER_CASE.get(name.toLowerCase()) ?? name;
