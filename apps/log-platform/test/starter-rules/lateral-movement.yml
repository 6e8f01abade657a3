remote-execution-service:
  match:
    - EventID: 7045
      ServiceName: PSEXESVC
      ImagePath: '%SystemRoot%\PSEXESVC.exe'
    - EventID: 7045
      ServiceName: kQzt
      ImagePath: '%systemroot%\hTqLmzXa.exe'
  miss:
    - EventID: 7045
      ServiceName: Sysmon64
      ImagePath: C:\Windows\Sysmon64.exe
shell-from-remote-management:
  match:
    - Image: C:\Windows\System32\cmd.exe
      CommandLine: cmd.exe /c hostname
      ParentImage: C:\Windows\System32\wbem\WmiPrvSE.exe
    - Image: C:\Windows\System32\cmd.exe
      CommandLine: cmd.exe /Q /c dir 1> \\127.0.0.1\ADMIN$\__17 2>&1
  miss:
    - Image: C:\Windows\System32\WerFault.exe
      CommandLine: WerFault.exe -u -p 412
      ParentImage: C:\Windows\System32\wbem\WmiPrvSE.exe
command-sent-to-other-machine:
  match:
    - Image: C:\Windows\System32\wmic.exe
      CommandLine: wmic.exe /node:fs01 process call create notepad
    - Image: C:\Windows\System32\sc.exe
      CommandLine: sc.exe \\fs01 create Sync binPath= a.exe
    - Image: C:\Windows\System32\schtasks.exe
      CommandLine: schtasks.exe /create /s fs01 /tn Sync /tr a.exe
  miss:
    - Image: C:\Windows\System32\sc.exe
      CommandLine: sc.exe \\fs01 query spooler
    - Image: C:\Windows\System32\schtasks.exe
      CommandLine: schtasks.exe /create /sc daily /tn Sync /tr a.exe
program-copied-to-admin-share:
  match:
    - EventID: 5145
      ShareName: \\*\ADMIN$
      RelativeTargetName: sync.exe
      AccessList: '%%4417 %%4418'
  miss:
    - EventID: 5145
      ShareName: \\*\ADMIN$
      RelativeTargetName: sync.exe
      AccessList: '%%4416'
program-sent-to-admin-share:
  match:
    - action: SMB::FILE_WRITE
      path: \\FS01\ADMIN$
      name: PSEXESVC.exe
  miss:
    - action: SMB::FILE_READ
      path: \\FS01\C$
      name: Tools\setup.exe
    - action: SMB::FILE_WRITE
      path: \\FS01\Software$
      name: setup.exe
