import type { Schemas } from '@parapet/api-contract';
import type { TokenRole } from './role-names';

type Item = Schemas['MenuItem'];

/** Where the console has no text under `l10n`, it names the entry after its page. */
const entry = (id: number, title: string, key: string, more?: Partial<Item>): Item => ({
  id,
  title,
  l10n: `menu.${key}`,
  role: 'view',
  ...more,
});

const UNLISTED = { sidebar: false };

export const DASHBOARD = 8761;
const ADMINISTRATION = 9006;

export const MENU = [
  entry(DASHBOARD, 'Dashboard', 'dashboard', { icon: 'layout-dashboard' }),
  entry(5, 'Workbench', 'workbench', { icon: 'crosshair' }),
  entry(892, 'Cases', 'cases', { icon: 'folder-open' }),
  entry(871, 'Threat hunting', 'threatHunting', { icon: 'binoculars' }),
  entry(86, 'Search', 'search', { icon: 'search' }),
  entry(85, 'Endpoint inventory', 'endpointInventory', { icon: 'monitor' }),
  entry(2, 'Rules', 'rules', { icon: 'shield-check' }),
  entry(610, 'Sources', 'sources', { icon: 'file-stack' }),
  entry(ADMINISTRATION, 'Administration', 'administration', {
    icon: 'settings',
    children: [
      entry(8911, 'Accounts', 'accounts'),
      entry(8910, 'Roles', 'roles'),
      entry(8913, 'Identity providers', 'identityProviders'),
      entry(8912, 'API keys', 'apiKeys'),
      entry(601, 'Audit log', 'auditLog'),
      entry(67, 'Time zone', 'timeZone'),
    ],
  }),
  entry(72, 'Get started', 'getStarted', UNLISTED),
  entry(73, 'About', 'about', UNLISTED),
  entry(604, 'Platform directory', 'directory', UNLISTED),
  entry(888, 'Self diagnosis', 'selfDiagnosis', UNLISTED),
  entry(8601, 'Search', 'search', UNLISTED),
  entry(8914, 'Preferences', 'preferences', UNLISTED),
];

export const menuOf = (role: TokenRole) =>
  MENU.filter(({ id }) => id !== ADMINISTRATION || role === 'administrator');
