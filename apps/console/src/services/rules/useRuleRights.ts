import { useAuth, useHasExtension } from '#services/account/account';

/** What this user may do with rules on this platform. */
export function useRuleRights() {
  const { rules } = useAuth().rights;
  const isOffered = useHasExtension('rules');
  return { mayView: isOffered && rules?.view === 1, mayEdit: isOffered && rules?.edit === 1 };
}
