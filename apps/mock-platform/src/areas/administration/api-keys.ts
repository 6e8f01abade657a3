import { randomBytes } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { describeChanges } from '@parapet/platform-server/changes';
import { notFound } from '@parapet/platform-server/errors';
import { listPage } from '@parapet/platform-server/list-page';
import { DAY, HOUR, MINUTE } from '../../data/time';
import { defineTenantState } from '../../world/tenant';
import type { World } from '../../world/world';
import { idOfRole, nameOfRole } from '../accounts/roles';
import { claimName } from '../claim-name';
import type { HandlerGroup } from '../types';

const firstKeys = ({ epochMs }: World): Schemas['ApiKey'][] => [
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

const keysOf = defineTenantState(({ world }) =>
  world.scenario.size === 'empty' ? [] : firstKeys(world),
);

export const apiKeyHandlers = {
  listApiKeys({ query, tenant, world }) {
    const rows = keysOf(tenant).map((key) => ({
      roleId: idOfRole(tenant, key.role),
      ...key,
      enabled: key.enabled && (key.expires ?? Infinity) > world.clock.now(),
    }));
    return listPage(rows, query, (row) => [row.name, row.role]);
  },

  /** The secret opens nothing here: the control API gives the mock's tokens. */
  createApiKey({ body: { roleId, days, ...body }, tenant, person, world }) {
    const keys = keysOf(tenant);
    const standing = keys.filter(({ revoked }) => !revoked);
    const name = claimName(body.name, standing, 'API key');
    const role = roleId === 'ingest' ? 'Ingest only' : nameOfRole(tenant, roleId);
    const [id, createdBy] = [`key-${keys.length + 1}`, person.account.displayName];
    const expires = days && world.clock.now() + days * DAY;
    keys.push({ id, name, role, roleId, enabled: true, createdBy, expires });
    const detail = describeChanges({ Role: [undefined, role] });
    tenant.audit({ action: 'Created an API key', target: name, detail });
    return { id, secret: `example_${randomBytes(32).toString('hex')}` };
  },

  revokeApiKey({ path, tenant }) {
    const key = keysOf(tenant).find(({ id }) => id === path.id);
    if (!key) throw notFound('API key', path.id);
    if (key.revoked) return;
    Object.assign(key, { enabled: false, revoked: true });
    const detail = describeChanges({ Role: [key.role, undefined] });
    tenant.audit({ action: 'Revoked an API key', target: key.name, detail });
  },
} satisfies HandlerGroup;
