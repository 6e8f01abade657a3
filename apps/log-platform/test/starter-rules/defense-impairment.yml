security-log-cleared:
  match:
    - EventID: 1102
      Provider_Name: Microsoft-Windows-Eventlog
  miss:
    - EventID: 1102
      Provider_Name: AD FS Auditing
event-log-cleared:
  match:
    - EventID: 104
      Provider_Name: Microsoft-Windows-Eventlog
  miss:
    - EventID: 104
      Provider_Name: Microsoft-Windows-Time-Service
logging-attacked-by-command:
  match:
    - Image: C:\Windows\System32\wevtutil.exe
      CommandLine: wevtutil.exe cl System
    - Image: C:\Windows\System32\auditpol.exe
      CommandLine: auditpol.exe /clear /y
    - Image: C:\Windows\System32\powershell.exe
      CommandLine: powershell.exe Clear-EventLog Security
  miss:
    - Image: C:\Windows\System32\wevtutil.exe
      CommandLine: wevtutil.exe epl Security C:\Cases\security.evtx
defender-weakened-by-command:
  match:
    - Image: C:\Windows\System32\powershell.exe
      CommandLine: powershell.exe Set-MpPreference -DisableRealtimeMonitoring $true
    - Image: C:\Windows\System32\powershell.exe
      CommandLine: powershell.exe Add-MpPreference -ExclusionPath C:\
    - Image: C:\Windows\System32\sc.exe
      CommandLine: sc.exe stop windefend
  miss:
    - Image: C:\Windows\System32\powershell.exe
      CommandLine: powershell.exe Set-MpPreference -DisableRealtimeMonitoring $false
defender-protection-off:
  match:
    - EventID: 5001
    - EventID: 5007
      New Value: HKLM\SOFTWARE\Microsoft\Windows Defender\Exclusions\Paths\C:\ = 0x0
  miss:
    - EventID: 5007
      Old Value: HKLM\SOFTWARE\Microsoft\Windows Defender\Exclusions\Paths\C:\ = 0x0
      New Value: ''
firewall-turned-off:
  match:
    - Image: C:\Windows\System32\netsh.exe
      CommandLine: netsh.exe advfirewall set allprofiles state off
  miss:
    - Image: C:\Windows\System32\netsh.exe
      CommandLine: netsh.exe advfirewall set allprofiles state on
amsi-bypass:
  match:
    - ScriptBlockText: $type.GetField('amsiInitFailed')
  miss:
    - ScriptBlockText: Get-Item C:\Windows\System32\amsi.dll
protection-off-in-registry:
  match:
    - TargetObject: HKLM\System\CurrentControlSet\Control\Lsa\RunAsPPL
      Details: DWORD (0x00000000)
    - TargetObject: HKLM\System\CurrentControlSet\Control\SecurityProviders\WDigest\UseLogonCredential
      Details: DWORD (0x00000001)
  miss:
    - TargetObject: HKLM\System\CurrentControlSet\Control\Lsa\RunAsPPL
      Details: DWORD (0x00000001)
aws-logging-stopped:
  match:
    - eventSource: cloudtrail.amazonaws.com
      eventName: StopLogging
    - eventSource: guardduty.amazonaws.com
      eventName: DeleteDetector
  miss:
    - eventSource: cloudtrail.amazonaws.com
      eventName: StartLogging
    - eventSource: frauddetector.amazonaws.com
      eventName: DeleteDetector
