import type { Schemas } from '@parapet/api-contract';

export const EXTENSIONS = [
  'alerts',
  'triage',
  'events',
  'cases',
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
] as const;

/** Only what events can tell. */
export const OFFERS: Schemas['Offers'] = {
  objectKinds: ['host', 'user', 'process', 'file', 'ip', 'domain', 'url'],
  notifications: true,
};

export const RIGHTS: Schemas['Rights'] = {
  console: 1,
  account: 1,
  ciso: { view: 1 },
  workbench: { view: 1, edit: 1 },
  sources: { view: 1, edit: 1 },
  rules: { view: 1, edit: 1 },
  auditLog: { view: 1 },
};
