marker-in-command:
  match:
    - Image: C:\Windows\System32\cmd.exe
      CommandLine: cmd.exe /c echo parapet-simulation-0123456789abcdef
  miss:
    - Image: C:\Windows\System32\cmd.exe
      CommandLine: cmd.exe /c type parapet-simulation-notes.txt
marker-in-syslog:
  match:
    - message: parapet-simulation-0123456789abcdef
  miss:
    - message: Started parapet.service
