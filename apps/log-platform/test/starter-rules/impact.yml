recovery-destroyed:
  match:
    - Image: C:\Windows\System32\vssadmin.exe
      CommandLine: vssadmin.exe Delete  Shadows /all /quiet
    - Image: C:\Windows\System32\bcdedit.exe
      CommandLine: bcdedit.exe /set {default} recoveryenabled No
  miss:
    - Image: C:\Windows\System32\vssadmin.exe
      CommandLine: vssadmin.exe list shadows
backup-service-stopped:
  match:
    - Image: C:\Windows\System32\net.exe
      CommandLine: net.exe stop VeeamBackupSvc /y
  miss:
    - Image: C:\Windows\System32\net.exe
      CommandLine: net.exe stop spooler
