import type { Schemas } from '@parapet/api-contract';
import { listPage } from '@parapet/platform-server/list-page';
import { DAY, HOUR, MINUTE } from '../../data/time';
import { DIRECTORY } from '../../data/vocabulary/company';
import type { World } from '../../world/world';
import { accountsOf } from '../accounts/handlers';
import type { HandlerGroup } from '../types';

const ROLES = new Map([
  ['Administrator', 'Manages accounts, products and every setting.'],
  ['Security analyst', 'Triages alerts and investigates the objects in them.'],
  ['Incident responder', 'Contains incidents and closes their alerts.'],
  ['Threat hunter', 'Searches the data and submits samples to the sandbox.'],
  ['Auditor', 'Reads alerts, policies and the audit log, and changes nothing.'],
]);

const unlessEmpty = <Row>(world: World, rows: Row[]) =>
  world.scenario.size === 'empty' ? [] : rows;

const providersOf = ({ epochMs }: World): Schemas['IdentityProvider'][] => [
  {
    id: 'idp-1',
    name: DIRECTORY.tenantName,
    protocol: 'SAML 2.0',
    enabled: true,
    certificateExpires: epochMs + 301 * DAY,
  },
  { id: 'idp-2', name: 'Contractor portal', protocol: 'OpenID Connect', enabled: false },
];

const keysOf = ({ epochMs }: World): Schemas['ApiKey'][] => [
  {
    id: 'key-1',
    name: 'Log forwarder',
    role: 'Auditor',
    enabled: true,
    lastUsed: epochMs - 4 * MINUTE,
    expires: epochMs + 188 * DAY,
  },
  {
    id: 'key-2',
    name: 'Ticket sync',
    role: 'Security analyst',
    enabled: true,
    lastUsed: epochMs - 2 * HOUR,
    expires: epochMs + 41 * DAY,
  },
  {
    id: 'key-3',
    name: 'Migration script',
    role: 'Administrator',
    enabled: false,
    lastUsed: epochMs - 97 * DAY,
    expires: epochMs - 7 * DAY,
  },
];

export const accessHandlers = {
  listRoles({ query, tenant }) {
    const held = accountsOf(tenant).flatMap(({ role }) => role ?? []);
    const rows = [...new Set([...ROLES.keys(), ...held])].map((name, index) => ({
      id: `role-${index + 1}`,
      name,
      description: ROLES.get(name),
      accountCount: held.filter((role) => role === name).length,
    }));
    return listPage(rows, query, ({ name, description }) => [name, description]);
  },

  listIdentityProviders: ({ query, world }) =>
    listPage(unlessEmpty(world, providersOf(world)), query, (row) => [row.name, row.protocol]),

  listApiKeys: ({ query, world }) =>
    listPage(unlessEmpty(world, keysOf(world)), query, (row) => [row.name, row.role]),
} satisfies HandlerGroup;
