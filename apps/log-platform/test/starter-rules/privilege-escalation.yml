added-to-administrators:
  match:
    - EventID: 4732
      TargetSid: S-1-5-32-544
    - EventID: 4728
      TargetSid: S-1-5-21-1-2-3-512
  miss:
    - EventID: 4728
      TargetSid: S-1-5-21-1-2-3-1512
uac-bypass-handler:
  match:
    - TargetObject: HKU\S-1-5-21-1-2-3-1001_Classes\ms-settings\Shell\Open\command\(Default)
  miss:
    - TargetObject: HKLM\SOFTWARE\Classes\mscfile\shell\open\command\(Default)
elevated-tool-starts-shell:
  match:
    - Image: C:\Windows\System32\cmd.exe
      CommandLine: cmd.exe
      ParentImage: C:\Windows\System32\fodhelper.exe
  miss:
    - Image: C:\Windows\System32\mmc.exe
      CommandLine: mmc.exe eventvwr.msc
      ParentImage: C:\Windows\System32\eventvwr.exe
aws-administrator-policy-attached:
  match:
    - eventSource: iam.amazonaws.com
      eventName: AttachUserPolicy
      requestParameters.policyArn: arn:aws:iam::aws:policy/AdministratorAccess
  miss:
    - eventSource: iam.amazonaws.com
      eventName: AttachUserPolicy
      requestParameters.policyArn: arn:aws:iam::aws:policy/AdministratorAccess
      errorCode: AccessDenied
    - eventSource: iam.amazonaws.com
      eventName: AttachRolePolicy
      requestParameters.policyArn: arn:aws:iam::aws:policy/AdministratorAccess-Amplify
sudo-refused:
  match:
    - message: 'www-data : user NOT in sudoers ; TTY=pts/1 ; PWD=/ ; USER=root ; COMMAND=/bin/sh'
  miss:
    - message: 'ana : TTY=pts/1 ; PWD=/ ; USER=root ; COMMAND=/bin/grep user NOT in sudoers'
