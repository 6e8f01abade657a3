import { unknownRole } from '@parapet/platform-server/team';
import type { Tenant } from '../../world/tenant';

const ROLES = new Map([
  ['Administrator', 'Manages accounts, products and every setting.'],
  ['Security analyst', 'Triages alerts and investigates the objects in them.'],
  ['Incident responder', 'Contains incidents and closes their alerts.'],
  ['Threat hunter', 'Searches the data and submits samples to the sandbox.'],
  ['Auditor', 'Reads alerts, policies and the audit log, and changes nothing.'],
]);

/** The usual ones, and any other that a scenario gives someone. */
export const rolesOf = ({ people }: Tenant) =>
  [...new Set([...ROLES.keys(), ...people.flatMap(({ account }) => account.role ?? [])])].map(
    (name, index) => ({ id: `role-${index + 1}`, name, description: ROLES.get(name) }),
  );

export const idOfRole = (tenant: Tenant, role?: string) =>
  rolesOf(tenant).find(({ name }) => name === role)?.id;

export function nameOfRole(tenant: Tenant, roleId: string) {
  const role = rolesOf(tenant).find(({ id }) => id === roleId);
  if (!role) throw unknownRole(roleId);
  return role.name;
}
