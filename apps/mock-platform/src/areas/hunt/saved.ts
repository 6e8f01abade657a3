import type { Schemas } from '@parapet/api-contract';
import { notFound } from '@parapet/platform-server/errors';
import { DAY } from '../../data/time';
import { defineTenantState } from '../../world/tenant';
import { claimName } from '../claim-name';
import type { HandlerGroup } from '../types';

const saved = defineTenantState(({ catalog }) => ({
  made: 1,
  hunts: [
    {
      id: '1',
      name: 'PowerShell, by host and parent',
      q: 'process.name:powershell.exe',
      by: ['host.name', 'process.parent.name'],
      author: 'Security operations',
      savedAt: catalog.view.millis(12 * DAY),
    },
  ] as Schemas['SavedHunt'][],
}));

export const savedHuntHandlers = {
  listSavedHunts: ({ tenant }) => ({
    items: saved(tenant).hunts.toSorted((a, b) => a.name.localeCompare(b.name, 'en')),
  }),

  saveHunt({ body, tenant, world }) {
    const state = saved(tenant);
    const name = claimName(body.name, state.hunts, 'hunt');
    const author = tenant.person.account.displayName;
    state.made += 1;
    state.hunts.push({ ...body, name, id: String(state.made), author, savedAt: world.clock.now() });
    tenant.audit({ action: 'Saved a hunt', target: name, detail: body.q });
  },

  removeSavedHunt({ path, tenant }) {
    const state = saved(tenant);
    const hunt = state.hunts.find(({ id }) => id === path.id);
    if (!hunt) throw notFound('saved hunt', path.id);
    state.hunts = state.hunts.filter((other) => other !== hunt);
    tenant.audit({ action: 'Removed a saved hunt', target: hunt.name, detail: hunt.q });
  },
} satisfies HandlerGroup;
