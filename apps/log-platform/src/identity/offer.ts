import type { Schemas } from '@parapet/api-contract';

export const EXTENSIONS = [
  'alerts',
  'triage',
  'events',
  'cases',
  'exceptions',
  'hunting',
  'rules',
  'sources',
  'feeds',
  'overview',
  'search',
  'lookup',
  'inventory',
  'auditLog',
  'settings',
  'accounts',
  'access',
  'team',
  'simulationRuns',
  'markerSimulation',
] as const;

/** Only what events can tell. */
export const OFFERS: Schemas['Offers'] = {
  objectKinds: ['host', 'user', 'process', 'file', 'ip', 'domain', 'url'],
  notifications: true,
  mfa: false,
};

/** An administrator's. `roles.ts` says which of them the others have. */
export const RIGHTS: Schemas['Rights'] = {
  console: 1,
  account: 1,
  ciso: { view: 1 },
  workbench: { view: 1, edit: 1 },
  sources: { view: 1, edit: 1 },
  rules: { view: 1, edit: 1 },
  auditLog: { view: 1 },
  accountManagement: { view: 1, edit: 1 },
  roleManagement: { view: 1 },
  apiKey: { view: 1 },
  singleSignOn: { view: 1 },
};
