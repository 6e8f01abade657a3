archive-with-password:
  match:
    - Image: C:\Windows\System32\rar.exe
      CommandLine: rar.exe a -hpexample out.rar D:\Finance
  miss:
    - Image: C:\Windows\System32\7z.exe
      CommandLine: 7z.exe x -pexample in.7z
    - Image: C:\Windows\System32\7z.exe
      CommandLine: 7z.exe a out.7z D:\Finance
