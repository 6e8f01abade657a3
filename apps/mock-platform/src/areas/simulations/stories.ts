import type { Schemas } from '@parapet/api-contract';
import type { TechniqueId } from '../../data/vocabulary/techniques';

/** What a simulation pretends to do, and the alert that this deserves. */
export interface Story {
  name: string;
  score: number;
  technique: TechniqueId;
  /** Completes a sentence whose subject is the client or the endpoint. */
  act: string;
}

const story = (name: string, score: number, technique: TechniqueId, act: string): Story => ({
  name,
  score,
  technique,
  act,
});

// prettier-ignore
export const ANOMALIES: Record<Schemas['AnomalyUseCase'], Story> = {
  'SNB-AD-2': story('Kerberos password brute force', 58, 'T1110.001', 'tried hundreds of Kerberos passwords for one account on'),
  'SNB-AD-3': story('Kerberos username brute force', 41, 'T1087.002', 'asked for Kerberos tickets for hundreds of unknown accounts on'),
  'SNB-AD-4': story('RDP brute force', 47, 'T1110.001', 'failed one RDP sign-in after another on'),
  'SNB-AD-6': story('SSH brute force', 47, 'T1110.001', 'failed one SSH sign-in after another on'),
  'SNB-AD-7': story('Multiple suspicious executable downloads', 62, 'T1105', 'downloaded several rare executables from'),
  'SNB-AD-8': story('FTP brute force', 39, 'T1110.001', 'failed one FTP sign-in after another on'),
  'SNB-AD-9': story('Excessive HTTP POST to root', 55, 'T1071.001', 'sent a steady stream of POST requests to the root path of'),
  'SNB-AD-10': story('Data sent to new external location', 66, 'T1048', 'uploaded far more data than usual to'),
  'SNB-AD-11': story('Network access from unauthorized device', 44, 'T1200', 'appeared for the first time and connected to'),
  'SNB-AD-12': story('HTTP POST from new user agent', 28, 'T1071.001', 'used a user agent never seen before to post to'),
  'SNB-AD-13': story('Suspicious redirected request leading to download', 60, 'T1189', 'followed a chain of redirects to a download from'),
  'SNB-AD-14': story('Lateral movement via SMB', 84, 'T1021.002', 'wrote an executable to the admin share of'),
};

// prettier-ignore
export const SCRIPTS: Record<Schemas['DemoArchiveKey'], Story> = {
  'demo/T1003-credential-dumping.zip': story('Credential dumping', 78, 'T1003', 'read credentials from memory'),
  'demo/T1007-service-discovery.zip': story('System service discovery', 22, 'T1007', 'listed the running services'),
  'demo/T1053-scheduled-task.zip': story('Persistence through a scheduled task', 52, 'T1053', 'registered a task that runs at each start'),
  'demo/AI-prompt-injection.zip': story('Prompt injection against an LLM application', 64, 'T1190', 'told a language model to ignore its instructions'),
};

export const INSIGHT_SCRIPTS: Schemas['DemoArchiveKey'][] = [
  'demo/T1007-service-discovery.zip',
  'demo/T1003-credential-dumping.zip',
  'demo/T1053-scheduled-task.zip',
];

interface Campaign {
  name: string;
  score: number;
  hosts: string[];
  /** `between` holds indexes into `hosts`; the first is the one that acts. */
  steps: { technique: TechniqueId; between: number[]; description: string }[];
}

// prettier-ignore
export const CAMPAIGNS: Record<Schemas['ThreatActorUseCase'], Campaign> = {
  APT28: {
    name: 'APT28 intrusion through edge devices',
    score: 91,
    hosts: ['nvr-cam-demo', 'openwrt-demo', 'win10-1113-demo'],
    steps: [
      { technique: 'T1190', between: [0], description: "The camera recorder's web interface was exploited." },
      { technique: 'T1210', between: [0, 1], description: "The recorder exploited the router's management service." },
      { technique: 'T1210', between: [1, 2], description: "The router exploited the workstation's file sharing." },
      { technique: 'T1003', between: [2], description: 'Credentials were dumped on the workstation.' },
    ],
  },
  BlackBasta: {
    name: 'Black Basta ransomware preparation',
    score: 95,
    hosts: ['srv-testapp06-demo', 'srv-dc01-demo', 'srv-vsx10-demo', 'desktop-alex-demo', 'desktop-robin-demo'],
    steps: [
      { technique: 'T1566', between: [3], description: 'A phishing attachment was opened on a desktop.' },
      { technique: 'T1190', between: [0], description: 'The public application server was exploited.' },
      { technique: 'T1068', between: [0, 1], description: 'The application server gained administrator rights on the domain controller.' },
      { technique: 'T1036', between: [1, 4], description: 'The domain controller sent a second desktop a payload named like a system tool.' },
      { technique: 'T1562.001', between: [1, 2], description: 'The domain controller turned off protection on the virtualisation host.' },
    ],
  },
};
