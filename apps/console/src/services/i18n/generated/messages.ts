// Made by `npm run generate`. Do not edit.
export interface Messages {
  'accounts': typeof import('../../../features/accounts/locales/accounts.en.json');
  'administration': typeof import('../../../features/administration/locales/administration.en.json');
  'banners': typeof import('../../../features/banners/locales/banners.en.json');
  'dashboard': typeof import('../../../features/dashboard/locales/dashboard.en.json');
  'overview': typeof import('../../../features/dashboard/locales/overview.en.json');
  'diagnosis': typeof import('../../../features/diagnosis/locales/diagnosis.en.json');
  'directory': typeof import('../../../features/directory/locales/directory.en.json');
  'drawer': typeof import('../../../features/drawer/locales/drawer.en.json');
  'host': typeof import('../../../features/drawer/locales/host.en.json');
  'objects': typeof import('../../../features/drawer/locales/objects.en.json');
  'hunt': typeof import('../../../features/hunt/locales/hunt.en.json');
  'processTree': typeof import('../../../features/hunt/process-tree/locales/processTree.en.json');
  'info': typeof import('../../../features/info/locales/info.en.json');
  'inventory': typeof import('../../../features/inventory/locales/inventory.en.json');
  'keyboard': typeof import('../../../features/keyboard/locales/keyboard.en.json');
  'notifications': typeof import('../../../features/notifications/locales/notifications.en.json');
  'policies': typeof import('../../../features/policies/locales/policies.en.json');
  'prompts': typeof import('../../../features/prompts/locales/prompts.en.json');
  'remote': typeof import('../../../features/remote-support/locales/remote.en.json');
  'search': typeof import('../../../features/search/locales/search.en.json');
  'settings': typeof import('../../../features/settings/locales/settings.en.json');
  'simulator': typeof import('../../../features/simulator/locales/simulator.en.json');
  'sources': typeof import('../../../features/sources/locales/sources.en.json');
  'workbench': typeof import('../../../features/workbench/locales/workbench.en.json');
  'routes': typeof import('../../../routes/locales/routes.en.json');
  'coverage': typeof import('../../coverage/locales/coverage.en.json');
  'codes': typeof import('../../events/locales/codes.en.json');
  'events': typeof import('../../events/locales/events.en.json');
  'handover': typeof import('../../handover/locales/handover.en.json');
  'common': typeof import('../locales/common.en.json');
  'session': typeof import('../locales/session.en.json');
  'lists': typeof import('../../lists/locales/lists.en.json');
  'header': typeof import('../../../shell/header/locales/header.en.json');
  'shell': typeof import('../../../shell/locales/shell.en.json');
  'support': typeof import('../../../shell/support/locales/support.en.json');
}
