import { badRequest, notFound } from '@parapet/platform-server/errors';
import { defineWorldState } from '../../world/state';
import { notifyCaller } from '../notifications/inbox';
import type { HandlerGroup } from '../types';

const cases = defineWorldState(() => ({ lastNumber: 40_100 }));

export const supportHandlers = {
  submitSupportCase({ body, world, tenant }) {
    if (world.account.region === 'GOV_US' && body.contactMethod === 'Email') {
      throw badRequest('body.contactMethod must be Phone in this region (enum).');
    }
    const target = `SC-${++cases(world).lastNumber}`;
    tenant.audit({ action: 'Opened a support case', target, detail: body.memo });
    notifyCaller(tenant, {
      type: 1,
      level: 'pending',
      status: 'Open',
      application: 'Support',
      description: `Support case ${target} is open. Support will contact ${body.name}.`,
    });
  },

  getPartner({ path, query, world }) {
    const { partner } = world.account;
    if (partner?.id !== path.partnerId) throw notFound('partner', path.partnerId);
    return { data: { name: partner.name, email: query.withemail ? partner.email : undefined } };
  },
} satisfies HandlerGroup;
