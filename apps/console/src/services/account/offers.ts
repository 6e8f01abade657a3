import type { Schemas } from '@parapet/api-contract';
import { OBJECT_KINDS } from '@parapet/domain/objects/trail';

export type Offers = Required<Schemas['Offers']>;

const every = (offered: boolean): Offers => ({
  objectKinds: offered ? [...OBJECT_KINDS] : [],
  risk: offered,
  analysis: offered,
  externalIntelligence: offered,
  identity: offered,
  agents: offered,
  tags: offered,
  lineage: offered,
  simulations: offered,
  archive: offered,
  notifications: offered,
  support: offered,
  company: offered,
});

const EVERYTHING = every(true);
const NOTHING = every(false);

/** A platform that says nothing offers everything; one that speaks offers only what it names. */
export const readOffers = (stated: Schemas['Offers'] | undefined): Offers =>
  stated ? { ...NOTHING, ...stated } : EVERYTHING;
