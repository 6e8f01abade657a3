import type { Schemas } from '@parapet/api-contract';
import { unknownRole } from '@parapet/platform-server/team';
import { RIGHTS } from './offer';
import type { Role, TokenRole } from './role-names';

type Rights = Schemas['Rights'];

/** A right that is not named here is the administrators' alone. */
const FOR_EVERYONE = ['account', 'ciso', 'workbench', 'sources', 'rules'];

const shared = Object.entries(RIGHTS).filter(([name]) => FOR_EVERYONE.includes(name));
const onlyViewing = shared.map(([name, right]) => [
  name,
  typeof right === 'object' && 'view' in right ? { view: right.view } : right,
]);

export const RIGHTS_OF: Record<TokenRole, Rights> = {
  administrator: RIGHTS,
  analyst: Object.fromEntries(shared),
  'read-only': Object.fromEntries(onlyViewing) as Rights,
  ingest: {},
};

export const ROLE_DESCRIPTIONS: Record<Role, string> = {
  administrator: 'Does all that an analyst does, and manages accounts, API keys and settings.',
  analyst: 'Triages alerts, works cases, tunes rules and imports logs.',
  'read-only': 'Views and exports everything but administration, and changes nothing shared.',
};

export function roleOf<Known extends TokenRole>(roleId: string, known: readonly Known[]) {
  const role = known.find((id) => id === roleId);
  if (!role) throw unknownRole(roleId);
  return role;
}
