lsass-dump-command:
  match:
    - Image: C:\Windows\System32\rundll32.exe
      CommandLine: rundll32.exe comsvcs.dll,#24 700 a.bin full
    - Image: C:\Windows\System32\procdump64.exe
      CommandLine: procdump64.exe -mm lsass.exe
    - Image: C:\Windows\System32\pd.exe
      CommandLine: pd.exe /ma lsass.exe a.bin
  miss:
    - Image: C:\Windows\System32\procdump.exe
      CommandLine: procdump.exe -ma outlook.exe
lsass-memory-read:
  match:
    - TargetImage: C:\Windows\system32\lsass.exe
      SourceImage: C:\Users\ana\a.exe
      GrantedAccess: '0x1010'
    - TargetImage: C:\Windows\system32\lsass.exe
      SourceImage: C:\Windows\system32\rundll32.exe
      GrantedAccess: '0x1fffff'
  miss:
    - TargetImage: C:\Windows\system32\lsass.exe
      SourceImage: C:\Users\ana\a.exe
      GrantedAccess: '0x1400'
    - TargetImage: C:\Windows\system32\lsass.exe
      SourceImage: C:\Windows\system32\csrss.exe
      GrantedAccess: '0x1fffff'
credential-file-written:
  match:
    - TargetFilename: C:\Users\ana\AppData\Local\Temp\lsass (2).DMP
  miss:
    - TargetFilename: C:\Users\ana\AppData\Local\Temp\outlook.DMP
password-database-copied:
  match:
    - Image: C:\Windows\System32\reg.exe
      CommandLine: reg.exe save "HKLM\SAM" a.bin
    - Image: C:\Windows\System32\ntdsutil.exe
      CommandLine: ntdsutil.exe "ac i ntds" i "cr fu C:\a" q q
    - Image: C:\Windows\System32\esentutl.exe
      CommandLine: esentutl.exe /y /vss C:\Windows\NTDS\ntds.dit /d a.bin
  miss:
    - Image: C:\Windows\System32\reg.exe
      CommandLine: reg.exe save HKLM\SOFTWARE a.bin
credential-theft-tool:
  match:
    - Image: C:\Windows\System32\m.exe
      CommandLine: m.exe "sekurlsa::logonpasswords" exit
    - Image: C:\Windows\System32\Rubeus.exe
      CommandLine: Rubeus.exe triage
  miss:
    - Image: C:\Windows\System32\klist.exe
      CommandLine: klist.exe get kerberos
directory-replicated-by-user:
  match:
    - EventID: 4662
      SubjectUserName: ana
      Properties: '%%7688 {1131f6ad-9c07-11d1-f79f-00c04fc2dcd2}'
  miss:
    - EventID: 4662
      SubjectUserName: DC02$
      Properties: '%%7688 {1131f6ad-9c07-11d1-f79f-00c04fc2dcd2}'
weak-service-ticket:
  match:
    - EventID: 4769
      TicketEncryptionType: '0x17'
      Status: '0x0'
      ServiceName: svc-sql
  miss:
    - EventID: 4769
      TicketEncryptionType: '0x12'
      Status: '0x0'
      ServiceName: svc-sql
    - EventID: 4769
      TicketEncryptionType: '0x17'
      Status: '0x0'
      ServiceName: FS01$
remote-logon-failed:
  match:
    - EventID: 4625
      LogonType: 3
      SubStatus: '0xC000006A'
      TargetUserName: ana
  miss:
    - EventID: 4625
      LogonType: 2
      SubStatus: '0xc000006a'
      TargetUserName: ana
saved-passwords-searched:
  match:
    - Image: C:\Windows\System32\cmdkey.exe
      CommandLine: cmdkey.exe /list
    - Image: C:\Windows\System32\cmd.exe
      CommandLine: cmd.exe /c copy "C:\Users\ana\AppData\Local\Microsoft\Edge\User Data\Default\Login Data" a.db
  miss:
    - Image: C:\Windows\System32\cmdkey.exe
      CommandLine: cmdkey.exe /delete:fs01
linux-password-hashes-read:
  match:
    - exe: /usr/bin/cat
      a0: cat
      a1: /etc/shadow
  miss:
    - exe: /usr/bin/stat
      a0: stat /etc/shadow
    - exe: /usr/bin/cat
      a0: cat /etc/shadowsocks/config.json
ssh-logon-failed:
  match:
    - message: Failed password for invalid user admin from 198.51.100.7 port 4242 ssh2
    - message: 'message repeated 5 times: [ Failed password for root from 198.51.100.7 port 4242 ssh2]'
  miss:
    - message: Failed publickey for ana from 10.0.0.5 port 4242 ssh2
    - message: Accepted password for ana from 10.0.0.5 port 4242 ssh2
kerberos-logon-failed:
  match:
    - { EventID: 4771, Status: '0x18', TargetUserName: ana }
    - { EventID: 4768, Status: '0x6', TargetUserName: nobody }
  miss:
    - { EventID: 4771, Status: '0x25', TargetUserName: ana }
    - { EventID: 4771, Status: '0x18', TargetUserName: PC7$ }
remote-logon-accepted:
  match:
    - { EventID: 4624, LogonType: 10, TargetUserName: ana }
    - { EventID: 4768, Status: '0x0', TargetUserName: ana }
  miss:
    - { EventID: 4624, LogonType: 3, TargetUserName: PC7$ }
    - { EventID: 4624, LogonType: 3, TargetUserName: ANONYMOUS LOGON, TargetUserSid: S-1-5-7 }
ssh-logon-accepted:
  match:
    - message: Accepted password for ana from 10.0.0.5 port 4242 ssh2
  miss:
    - message: Accepted publickey for ana from 10.0.0.5 port 4242 ssh2
