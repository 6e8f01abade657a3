import type { Schemas } from '@parapet/api-contract';
import { refuse } from '@parapet/platform-server/causes';
import { notFound } from '@parapet/platform-server/errors';
import { HOUR } from '../../data/time';
import { defineTenantState, type Tenant } from '../../world/tenant';
import type { HandlerGroup } from '../types';

type Request = Schemas['SupportRequest'];

/** The mock has no model, so the example module stands in for the companion. */
const COMPANION_MODULE = '/ui/modules/example';

const SAMPLES = [
  {
    engineer: 'Noor Castell',
    reason: 'A network sensor stopped reporting',
    hours: 4,
    status: 'pending',
    hoursAgo: 1,
  },
  {
    engineer: 'Emil Varden',
    reason: 'Review of a false detection',
    hours: 24,
    status: 'pending',
    hoursAgo: 5,
  },
  {
    engineer: 'Noor Castell',
    reason: 'Pattern updates are late',
    hours: 8,
    status: 'expired',
    hoursAgo: 150,
  },
  {
    engineer: 'Ines Okoro',
    reason: 'Check of the mail connector',
    hours: 72,
    status: 'denied',
    hoursAgo: 400,
  },
] as const;

const stateOf = defineTenantState(({ world }) => ({
  access: true,
  requests: (world.scenario.size === 'empty' ? [] : SAMPLES).map(
    ({ hoursAgo, ...request }, index): Request => ({
      id: `RS-${2040 - index}`,
      requestedAt: world.epochMs - hoursAgo * HOUR,
      ...request,
    }),
  ),
}));

function requestsOf(tenant: Tenant) {
  const { requests } = stateOf(tenant);
  for (const request of requests) {
    const isOver = (request.endsAt ?? 0) <= tenant.world.clock.now();
    if (request.status === 'approved' && isOver) request.status = 'expired';
  }
  return requests;
}

export const remoteSupportHandlers = {
  getRemoteSupport: ({ tenant }) => ({
    access: stateOf(tenant).access,
    companion: tenant.settings.aidialog !== undefined,
  }),

  saveRemoteSupport({ body, world, tenant }) {
    const { access, companion } = body;
    if (access !== undefined) {
      stateOf(tenant).access = access;
      for (const request of access ? [] : requestsOf(tenant)) {
        if (request.status === 'approved') request.status = 'revoked';
      }
      tenant.audit({ action: `Turned ${access ? 'on' : 'off'} remote support` });
    }
    if (companion !== undefined) {
      const { aidialog = COMPANION_MODULE } = world.scenario.account;
      tenant.settings.aidialog = companion ? aidialog : undefined;
      tenant.settings.asksForCompanion = false;
      tenant.audit({ action: `Turned ${companion ? 'on' : 'off'} the AI companion` });
    }
  },

  listSupportRequests({ query: { offset = 0, limit = 50 }, tenant }) {
    const requests = requestsOf(tenant);
    return {
      items: structuredClone(requests.slice(offset, offset + limit)),
      total: requests.length,
    };
  },

  decideSupportRequest({ path, body, world, tenant }) {
    const { status } = body;
    const request = requestsOf(tenant).find(({ id }) => id === path.id);
    if (!request) throw notFound('support request', path.id);
    if (request.status !== (status === 'revoked' ? 'approved' : 'pending')) {
      throw refuse(`${request.id} is ${request.status}, so it cannot be ${status}.`, {
        reason: 'outdated',
      });
    }
    if (status === 'approved') {
      if (!stateOf(tenant).access)
        throw refuse('Remote support is off. Turn it on first.', { reason: 'remoteSupportOff' });
      request.endsAt = world.clock.now() + request.hours * HOUR;
    }
    request.status = status;
    tenant.audit({
      action: `Remote access ${status}`,
      target: request.engineer,
      detail: request.id,
    });
  },
} satisfies HandlerGroup;
