import type { Schemas } from '@parapet/api-contract';

type Group = Schemas['EmailProtectionGroup'];
type Exchange = NonNullable<NonNullable<Schemas['UserAccount']['services']>['exchange']>;
export type PolicyStatus = Group['features'][number]['status'];

export function policyStatus({ atpPolicyStatus, dlpPolicyId }: Exchange): PolicyStatus {
  if (atpPolicyStatus === 'enabledAndOptimized' && dlpPolicyId) return 'enabled';
  return (atpPolicyStatus ?? 'disabled') === 'disabled' && !dlpPolicyId ? 'disabled' : 'partial';
}

/** A group with its own status, and without the features that do not count. */
export function summariseGroup({ name, features: all }: Group): Group & { status: PolicyStatus } {
  const urlStatus = all.find((feature) => feature.name === 'web_reputation')?.status;
  const dropsAnalysis =
    name === 'malicious_url' && urlStatus !== 'enabled' && urlStatus !== 'disabled';
  const features = all.filter(
    (feature) => !(dropsAnalysis && feature.name.endsWith('virus_analysis')),
  );
  const disabled = features.filter((feature) => feature.status === 'disabled').length;
  const status = disabled === 0 ? 'enabled' : disabled === features.length ? 'disabled' : 'partial';
  return { name, features, status };
}
