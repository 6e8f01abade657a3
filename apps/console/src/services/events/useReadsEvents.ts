import { useAuth, useHasExtension } from '#services/account/account';

/** Whether the platform lists events, and this user may see them. */
export function useReadsEvents(): boolean {
  const { rights } = useAuth();
  return useHasExtension('events') && rights.workbench?.view === 1;
}
