domain-surveyed:
  match:
    - Image: C:\Windows\System32\net.exe
      CommandLine: net.exe group "Domain Admins" /dom
    - Image: C:\Windows\System32\nltest.exe
      CommandLine: nltest.exe -dclist:corp
  miss:
    - Image: C:\Windows\System32\nltest.exe
      CommandLine: nltest.exe /sc_query:corp
survey-tool:
  match:
    - Image: C:\Windows\System32\AdFind.exe
      CommandLine: AdFind.exe -f objectcategory=computer
    - Image: C:\Windows\System32\s.exe
      CommandLine: s.exe --CollectionMethods All
  miss:
    - Image: C:\Windows\System32\findstr.exe
      CommandLine: findstr.exe adfind notes.txt
own-privileges-listed:
  match:
    - Image: C:\Windows\System32\whoami.exe
      CommandLine: whoami.exe -priv
  miss:
    - Image: C:\Windows\System32\whoami.exe
      CommandLine: whoami.exe /upn
dns-zone-transfer:
  match:
    - query: corp.example
      qtype_name: AXFR
  miss:
    - query: corp.example
      qtype_name: SOA
