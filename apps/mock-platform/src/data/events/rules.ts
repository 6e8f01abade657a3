import type { Schemas } from '@parapet/api-contract';
import { severityOf, type AlertRecord } from '../entries';

interface RuleFacts {
  description: string;
  falsePositives: string[];
  /** The techniques of the steps whose records it fires on; without them, the last step. */
  firesOn?: string[];
  retired?: boolean;
}

const CRITICAL_SCORE = 90;
const ADMINISTRATORS = 'Administrators at work';

/** By the name of the alerts that they raise. Other alerts come from sensors that keep no records. */
export const RULES = new Map<string, RuleFacts>(
  Object.entries({
    'Credential dumping after phishing macro': {
      description: 'A descendant of an Office program opens the memory of lsass.exe.',
      falsePositives: ['Add-ins that start a crash reporter', 'Endpoint protection'],
      firesOn: ['T1059.001', 'T1003.001'],
    },
    'Lateral movement over SMB': {
      description: 'A workstation opens an administrative share, and a remote service starts.',
      falsePositives: ['Software distribution', ADMINISTRATORS],
      firesOn: ['T1021.002', 'T1569.002'],
    },
    'Beaconing to a newly registered domain': {
      description: 'A script host or its payload asks for a domain that is only days old.',
      falsePositives: ['Updaters of newly released software'],
      firesOn: ['T1105', 'T1071.001'],
    },
    'System service discovery': {
      description: 'sc.exe lists every service of a host.',
      falsePositives: ['Inventory scripts'],
    },
    'Domain account discovery': {
      description: 'net.exe lists the accounts of the domain.',
      falsePositives: [ADMINISTRATORS, 'Sign-in scripts'],
    },
    'Unsigned driver loaded': {
      description: 'sc.exe registers a kernel driver from outside the system folders.',
      falsePositives: ['Installers of older hardware'],
      retired: true,
    },
    'Password-protected archive created': {
      description: '7-Zip packs files under a password, which hides them from inspection.',
      falsePositives: ['Staff who send confidential files'],
    },
    'Scheduled task in a user folder': {
      description: 'A new scheduled task runs a program that the user can replace.',
      falsePositives: ['Programs that install for one user'],
    },
    'Download through certutil': {
      description: 'certutil.exe fetches a file from the web.',
      falsePositives: ['Checks of revocation lists'],
    },
    'Real-time protection turned off': {
      description: 'PowerShell turns off real-time scanning.',
      falsePositives: [],
    },
    'RDP brute force': {
      description: 'Many Remote Desktop sign-ins from one address fail within minutes.',
      falsePositives: ['A saved password that has expired'],
    },
    'Kerberos password spraying': {
      description: 'Pre-authentication fails for many accounts from one address.',
      falsePositives: ['A terminal server after a round of password changes'],
    },
  }),
);

export const AUTHOR = 'Corp Detection Engineering';
export const ruleIdOf = (title: string) => title.toLowerCase().replaceAll(' ', '-');
export const rulePathOf = (title: string) => `rules/windows/${ruleIdOf(title)}.yml`;

/** Nothing is made up for a world's own alerts, whatever their names. */
export const ruleFactsOf = (alert: AlertRecord) =>
  alert.isOwn ? undefined : RULES.get(alert.ruleName ?? alert.name);

export const levelOf = ({ score }: AlertRecord): Schemas['RuleLevel'] =>
  score >= CRITICAL_SCORE ? 'critical' : severityOf(score);

export function ruleOf(alert: AlertRecord): Schemas['DetectionRule'] | undefined {
  const facts = ruleFactsOf(alert);
  if (!facts) return undefined;
  const title = alert.ruleName ?? alert.name;
  const id = ruleIdOf(title);
  return {
    id,
    title,
    level: levelOf(alert),
    author: AUTHOR,
    status: 'stable',
    description: facts.description,
    falsePositives: facts.falsePositives,
    references: [`https://wiki.corp.example/detections/${id}`, 'Incident handbook, chapter 4'],
    path: rulePathOf(title),
    retired: facts.retired,
  };
}
