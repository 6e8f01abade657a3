const PREFIX = 'suricata:';

export const signatureId = (name: string) => PREFIX + name;

/** A sensor's signature raises alerts as a rule does, but is not among the loaded rules. */
export const isSignature = (ruleId: string) => ruleId.startsWith(PREFIX);
