import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Schemas } from '@parapet/api-contract';
import { badRequest, forbidden } from '@parapet/platform-server/errors';
import { customerOf, type Tenant } from '../../world/tenant';
import type { World } from '../../world/world';

/** What a signed address allows, with no session. */
type Grant =
  | { use: 'archive'; key: Schemas['DemoArchiveKey']; origin: string; expiresAt: number }
  | { use: 'script'; key: Schemas['DemoArchiveKey'] }
  | { use: 'sensor'; expiresAt: number };

const SECRET = randomBytes(32);
// An origin comes from a request's headers, and ends up inside scripts and commands.
const PLAIN_ORIGIN = /^https?:\/\/[\w.:[\]-]{1,260}$/;

/** Like a session token, a ticket starts with the id of its world. */
function ticketFor(world: World, payload: string) {
  const content = `${world.id}.${payload}`;
  return `${content}.${createHmac('sha256', SECRET).update(content).digest('base64url').slice(0, 22)}`;
}

export function signedUrl(origin: string, tenant: Tenant, grant: Grant): string {
  if (!PLAIN_ORIGIN.test(origin)) throw badRequest('The Host header is not a plain host name.');
  const content = [tenant.id, grant, tenant.person.account.userName];
  const payload = Buffer.from(JSON.stringify(content)).toString('base64url');
  const folder = grant.use === 'archive' ? 'archives' : 'reports';
  return `${origin}/ui/ext/v1/simulations/${folder}/${ticketFor(tenant.world, payload)}`;
}

export function redeem(world: World, ticket: string): { tenant: Tenant; grant: Grant } {
  const [, payload = ''] = ticket.split('.');
  const [given, genuine] = [Buffer.from(ticket), Buffer.from(ticketFor(world, payload))];
  if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) {
    throw forbidden('This link was altered, or the platform has restarted. Get a new one.');
  }

  const [tenantId, grant, userName] = JSON.parse(Buffer.from(payload, 'base64url').toString()) as [
    string,
    Grant,
    string,
  ];
  const tenant = customerOf(world.people.find(userName) ?? world.people.first, tenantId);
  if (!tenant) throw forbidden('The company that this link was issued to no longer exists.');
  if ('expiresAt' in grant && world.clock.now() >= grant.expiresAt) {
    throw forbidden('This link has expired. Get a new one from the simulator.');
  }
  return { tenant, grant };
}
