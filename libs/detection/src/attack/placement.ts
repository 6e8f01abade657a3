import tacticTechniques from './tactic-techniques.json';

/**
 * The tactics that a technique stands under, or none if it is not listed. From MITRE ATT&CK®
 * version 18, © The MITRE Corporation, with version 19's split of Defense Evasion.
 */
export const tacticsOfTechnique = (id: string) =>
  Object.entries(tacticTechniques).flatMap(([tactic, ids]) =>
    ids.includes(id.slice(0, 5)) ? tactic : [],
  );
