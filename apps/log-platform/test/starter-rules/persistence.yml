run-key-to-unusual-command:
  match:
    - TargetObject: HKU\S-1-5-21-1-2-3-1001\Software\Microsoft\Windows\CurrentVersion\Run\Sync
      Details: C:\Users\Public\sync.exe
  miss:
    - TargetObject: HKU\S-1-5-21-1-2-3-1001\Software\Microsoft\Windows\CurrentVersion\Run\OneDrive
      Details: C:\Users\ana\AppData\Local\Microsoft\OneDrive\OneDrive.exe /background
startup-folder-program:
  match:
    - TargetFilename: C:\ProgramData\Microsoft\Windows\Start Menu\Programs\StartUp\sync.vbs
  miss:
    - TargetFilename: C:\ProgramData\Microsoft\Windows\Start Menu\Programs\StartUp\Notes.lnk
autostart-added-by-command:
  match:
    - Image: C:\Windows\System32\schtasks.exe
      CommandLine: schtasks.exe /Create /sc onlogon /tn Sync /tr C:\Users\Public\sync.exe
    - Image: C:\Windows\System32\sc.exe
      CommandLine: sc.exe create Sync binPath= C:\Windows\Temp\sync.exe
    - Image: C:\Windows\System32\reg.exe
      CommandLine: reg.exe add HKCU\Software\Microsoft\Windows\CurrentVersion\Run /v Sync /d %TEMP%\sync.exe
  miss:
    - Image: C:\Windows\System32\schtasks.exe
      CommandLine: schtasks.exe /Create /sc daily /tn Backup /tr "C:\Program Files\Backup\run.exe"
task-with-unusual-action:
  match:
    - EventID: 4698
      TaskContent: <Exec><Command>C:\Users\Public\sync.exe</Command></Exec>
    - EventID: 4702
      TaskContentNew: <Exec><Command>mshta.exe</Command></Exec>
  miss:
    - EventID: 4698
      TaskContent: <Hidden>true</Hidden><Exec><Command>C:\Program Files\Backup\run.exe</Command></Exec>
task-runs-from-unusual-folder:
  match:
    - EventID: 200
      ActionName: C:\Windows\Temp\sync.exe
  miss:
    - EventID: 200
      ActionName: '%windir%\system32\defrag.exe'
service-with-unusual-command:
  match:
    - EventID: 7045
      ImagePath: '%COMSPEC% /Q /c whoami'
  miss:
    - EventID: 7045
      ImagePath: '"C:\Program Files\Backup\agent.exe"'
    - EventID: 7045
      ImagePath: C:\Windows\Temp\sensor.sys
account-created:
  match:
    - EventID: 4720
      TargetUserName: helpdesk2
  miss:
    - EventID: 4720
      TargetUserName: defaultuser0
wmi-subscription:
  match:
    - EventID: 20
      Operation: Created
      Type: Command Line
  miss:
    - EventID: 20
      Operation: Deleted
      Type: Command Line
accessibility-tool-hijacked:
  match:
    - Image: C:\Windows\System32\cmd.exe
      CommandLine: cmd.exe sethc.exe 211
      ParentImage: C:\Windows\System32\winlogon.exe
    - Image: C:\Windows\System32\cmd.exe
      CommandLine: cmd.exe /c copy /y C:\Windows\System32\cmd.exe C:\Windows\System32\utilman.exe
  miss:
    - Image: C:\Windows\System32\sethc.exe
      CommandLine: sethc.exe 211
      ParentImage: C:\Windows\System32\winlogon.exe
linux-administrator-added:
  match:
    - program: useradd
      message: 'new user: name=toor, UID=0, GID=0, home=/root, shell=/bin/bash'
    - program: usermod
      message: add 'ana' to group 'sudo'
    - program: gpasswd
      message: user ana added by root to group wheel
  miss:
    - program: useradd
      message: 'new user: name=ana, UID=1000, GID=0, home=/home/ana, shell=/bin/bash'
    - program: usermod
      message: add 'ana' to group 'lpadmin'
