import type { Schemas } from '@parapet/api-contract';
import { OBJECT_KINDS } from '@parapet/domain/objects/trail';
import { useMemo } from 'react';
import { useAuth, useHasExtension } from './account';

type Offers = Required<Schemas['Offers']>;

const every = (offered: boolean): Offers => ({
  objectKinds: offered ? [...OBJECT_KINDS] : [],
  risk: offered,
  analysis: offered,
  externalIntelligence: offered,
  intelligenceService: '',
  identity: offered,
  agents: offered,
  tags: offered,
  lineage: offered,
  simulations: offered,
  archive: offered,
  notifications: offered,
  support: offered,
  company: offered,
  // It came with the `accounts` extension before a platform could say otherwise.
  mfa: true,
});

const EVERYTHING = every(true);
const NOTHING = every(false);

/** A platform that says nothing offers everything; one that speaks offers only what it names. */
export const readOffers = (stated: Schemas['Offers'] | undefined): Offers =>
  stated ? { ...NOTHING, ...stated } : EVERYTHING;

/** The parts of the core that the platform has something behind, and that the user's role includes. */
export function useOffers(): Offers {
  const { offers, rights } = useAuth();
  const mayInvestigate = rights.workbench?.edit === 1;
  return useMemo(() => {
    const offered = readOffers(offers);
    return mayInvestigate
      ? offered
      : { ...offered, simulations: false, externalIntelligence: false };
  }, [offers, mayInvestigate]);
}

/** Whether all that the platform knows of an object comes from log events, and none from agents. */
export function useOnlyEvents(): boolean {
  const { agents } = useOffers();
  return useHasExtension('events') && !agents;
}

/** Whether the platform has any simulation: the core's, or a test of its logs with a marker. */
export function useHasSimulator(): boolean {
  const { offers } = useAuth();
  return useHasExtension('markerSimulation') || readOffers(offers).simulations;
}

export function useMaySimulate(): boolean {
  const { rights } = useAuth();
  return useHasSimulator() && rights.workbench?.edit === 1;
}
