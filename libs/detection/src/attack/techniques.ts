import techniqueNames from './technique-names.json';

export interface Technique {
  id: string;
  name?: string;
  /** Those of the whole rule: its tags do not say which tactic goes with which technique. */
  tactics: string[];
}

/** From MITRE ATT&CK® version 19, © The MITRE Corporation. */
const names = new Map(Object.entries(techniqueNames));

/** Version 19 split Defense Evasion into Stealth and Defense Impairment; rules use all three. */
export const TACTICS = [
  'Reconnaissance',
  'Resource Development',
  'Initial Access',
  'Execution',
  'Persistence',
  'Privilege Escalation',
  'Defense Evasion',
  'Stealth',
  'Defense Impairment',
  'Credential Access',
  'Discovery',
  'Lateral Movement',
  'Collection',
  'Command and Control',
  'Exfiltration',
  'Impact',
];

const tacticNames = new Map(TACTICS.map((name) => [name.toUpperCase(), name]));

const prefix = 'ATTACK.';

const labelsOf = (tags: string[]) =>
  new Set(
    tags
      .map((tag) => tag.trim().toUpperCase().replace(/[-_]/g, ' '))
      .filter((tag) => tag.startsWith(prefix))
      .map((tag) => tag.slice(prefix.length)),
  );

export const tacticsOf = (tags: string[]) =>
  [...labelsOf(tags)].flatMap((label) => tacticNames.get(label) ?? []);

/** The techniques that a Sigma rule's tags name, once each and in the order of the tags. */
export function techniquesOf(tags: string[]): Technique[] {
  const tactics = tacticsOf(tags);
  return [...labelsOf(tags)]
    .filter((label) => /^T\d{4}(\.\d{3})?$/.test(label))
    .map((id) => {
      const name = nameOf(id);
      return name ? { id, name, tactics } : { id, tactics };
    });
}

/** A sub-technique's own name, such as "DLL" or "At", says little without its parent's. */
export function nameOf(id: string) {
  const own = names.get(id);
  const [parent = id] = id.split('.');
  return own && parent !== id ? `${names.get(parent)}: ${own}` : own;
}
