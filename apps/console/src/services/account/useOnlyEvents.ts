import { useHasExtension } from './account';
import { useOffers } from './useOffers';

/** Whether all that the platform knows of an object comes from log events, and none from agents. */
export function useOnlyEvents(): boolean {
  const { agents } = useOffers();
  return useHasExtension('events') && !agents;
}
