/** Most pressing first. */
export const SYSTEM_DIALOGS = [
  'timed-out',
  'remote-logout',
  'rights-changed',
  'session-warning',
  'terms',
  'mfa',
  'licence-block',
  'credit-alert',
  'migration',
  'companion',
  'pre-release',
] as const;

export type SystemDialog = (typeof SYSTEM_DIALOGS)[number];

/** The one dialog to show; the others wait. */
export const pickSystemDialog = (wanted: Partial<Record<SystemDialog, boolean>>) =>
  SYSTEM_DIALOGS.find((dialog) => wanted[dialog]);
